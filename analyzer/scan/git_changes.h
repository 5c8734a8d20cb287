#pragma once

#include "scan/targets.h"

namespace guard::scan {

struct Changes {
  bool is_staged = false;          // the index's content counts, not the work tree's
  std::string revision;            // when given, only the lines that differ from it count
  std::vector<std::string> paths;  // none for the whole repository
};

// The files that changed in the repository around the working folder. Throws kProgramFailed.
std::vector<Target> changed_targets(const Changes& changes);

}  // namespace guard::scan
