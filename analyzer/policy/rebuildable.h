#pragma once

#include <string>

#include "model/effect.h"
#include "model/world.h"

namespace guard {

// Whether a judged effect is proved to hit only untracked build output in the project, such as node_modules
// beside its package.json.
bool is_rebuildable(const Effect& effect, const World& world);

// Whether this file or folder of a work tree is untracked build output.
bool is_build_output_at(const std::string& path, const World& world);

}  // namespace guard
