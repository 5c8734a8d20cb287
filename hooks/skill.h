#pragma once

#include <string>

namespace guard {

// Holds the payload on standard input to the pack `workflow.NAME` alone. Gives the exit code.
int run_skill_hook(const std::string& name);

}  // namespace guard
