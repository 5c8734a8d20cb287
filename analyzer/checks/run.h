#pragma once

#include <functional>

#include "checks/results.h"
#include "policy/opt_in.h"

// Runs the user's own commands on content that is about to be written or committed. See docs/checks.md.
namespace guard::checks {

using Clock = std::chrono::steady_clock;

struct File {
  std::string path;                   // absolute
  std::function<std::string()> read;  // the content to judge; throws when there is none to be had
};

// Every check for this event, on the files that it matches. What goes wrong becomes a result.
std::vector<Result> run_checks(const std::vector<CheckSetting>& checks, CheckEvent event,
                               const std::vector<File>& files, Clock::time_point deadline = Clock::time_point::max());

}  // namespace guard::checks
