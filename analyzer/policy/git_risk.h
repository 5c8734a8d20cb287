#pragma once

#include <string>
#include <string_view>

#include "policy/earlier_steps.h"
#include "policy/recovery.h"

namespace guard {

// Fills in what a git command that runs in `cwd` takes from `risk.work_tree`.
// Returns why no snapshot can hold all of it, or empty.
std::string_view add_git_risk(const Invocation& git, const std::string& cwd, const EarlierSteps& earlier,
                              const World& world, AtRisk& risk);

}  // namespace guard
