#include "scan/document.h"

#include "base/budget.h"
#include "base/strings.h"
#include "match/path_patterns.h"

namespace guard::scan {
namespace {

// A site is copied for each step, and values can double with each variable.
constexpr size_t kMaxVariables = 1000;
constexpr size_t kMaxValueBytes = size_t{64} << 10;

}  // namespace

void Site::set(std::string name, Text value) {
  if (variables.size() == kMaxVariables) reach_limit(cat("it sets more than ", kMaxVariables, " variables"));
  variables.push_back({std::move(name), value.size() > kMaxValueBytes ? Text(Hole::kUnknown) : std::move(value)});
}

void Site::enter(std::string_view directory) {
  if (!directory.empty()) cwd = changed_directory(cwd, directory);
  if (cwd.size() > kMaxValueBytes) cwd = hole_text(Hole::kUnknown);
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
