#pragma once

#include "model/effect.h"
#include "model/world.h"

namespace guard {

// Whether a judged effect is proved to hit only untracked build output in the project, such as node_modules
// beside its package.json.
bool is_rebuildable(const Effect& effect, const World& world);

}  // namespace guard
