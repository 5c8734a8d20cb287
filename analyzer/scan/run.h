#pragma once

#include <functional>
#include <set>

#include "scan/ignore.h"
#include "scan/scanner.h"
#include "scan/targets.h"

namespace guard::scan {

struct RunOptions {
  std::string cwd;
  std::string root;  // of the project
  IgnoreRules excludes;
  std::set<std::string> baseline;
  Severity fail_on = Severity::kCritical;
  Severity report_from = Severity::kMedium;
  bool ignores_unknown = false;  // also among the files that were named
  size_t threads = 1;
  std::function<void(size_t done, size_t total)> on_progress;  // called by one thread at a time; may be empty
};

// Reads and scans the targets. The report is the same whatever their order and the number of threads.
Report scan_targets(std::vector<Target> targets, const Scanner& scanner, const RunOptions& options);

}  // namespace guard::scan
