#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace guard::scan {

// Patterns with the meaning that they have in .gitignore.
class IgnoreRules {
 public:
  // Each line of `patterns` holds below `folder`, which is absolute. A later pattern overrides an earlier one.
  void add(std::string_view folder, std::string_view patterns);

  // For an absolute path whose folders are known not to be ignored.
  [[nodiscard]] bool matches(std::string_view path, bool is_folder) const;

  // Whether the file, or any folder above it, is ignored.
  [[nodiscard]] bool covers(std::string_view file) const;

 private:
  struct Pattern {
    std::string folder;
    std::vector<std::string> parts;
    bool is_negated;
    bool is_for_folders;
  };

  std::vector<Pattern> patterns_;
};

}  // namespace guard::scan
