#pragma once

#include <optional>
#include <string>
#include <vector>

namespace guard::scan {

struct LineRange {
  size_t first = 0;
  size_t last = 0;
};

// A file to scan.
struct Target {
  std::string path;                                     // absolute, or from the working folder
  size_t size = 0;                                      // in bytes, where that is known
  bool is_named = false;                                // by the user, who expects a word about it
  std::optional<std::string> content;                   // when it does not come from the disk
  std::optional<std::vector<LineRange>> changed_lines;  // in order; when only these count
  std::string failure;                                  // why it cannot be read, when that is known already
};

// Each named file, and the files in each named folder that .gitignore leaves, once each. `root` is the project's.
std::vector<Target> find_targets(const std::vector<std::string>& paths, const std::string& root);

}  // namespace guard::scan
