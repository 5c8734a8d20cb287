#include "scan/document.h"

#include "match/path_patterns.h"

namespace guard::scan {

void Site::enter(std::string_view directory) {
  if (!directory.empty()) cwd = changed_directory(cwd, directory);
}

const Text* Site::variable(std::string_view name) const {
  const auto found = std::find_if(variables.rbegin(), variables.rend(), [&](auto& each) { return each.name == name; });
  return found == variables.rend() ? nullptr : &found->value;
}

Text line_at(const Text& text, size_t begin) { return text.substr(begin, text.view().find('\n', begin) - begin); }

Text without_leading(const Text& text, std::string_view skipped) {
  return text.substr(text.view().find_first_not_of(skipped));
}

}  // namespace guard::scan
