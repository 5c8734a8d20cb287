#pragma once

#include "model/analysis.h"
#include "model/world.h"
#include "policy/policy.h"

namespace guard {

// Whether an allowlist entry lets the finding through.
bool is_allowlisted(const Finding& finding, const Analysis& analysis, const Policy& policy, const World& world);

}  // namespace guard
