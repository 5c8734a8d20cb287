#pragma once

#include <string>

#include "policy/policy.h"

namespace guard {

// The policy in force in a folder. A broken file does not throw: see Policy::load_error.
Policy load_policy(const std::string& cwd);

// The same for commands that give no verdict on a command, where a broken file is an error.
Policy load_valid_policy(const std::string& cwd);

}  // namespace guard
