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

// A whole file from the index, of which a target keeps only the start if it holds no code. Throws past `limit` bytes.
std::string staged_content(const std::string& path, size_t limit);

}  // namespace guard::scan
