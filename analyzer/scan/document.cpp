#include "scan/document.h"

#include <climits>

#include "base/strings.h"
#include "match/path_patterns.h"

namespace guard::scan {
namespace {

// Each step is handed all of them, and values can double with each variable.
constexpr size_t kMaxVariables = 1000;
constexpr size_t kMaxValueBytes = size_t{64} << 10;

}  // namespace

void Site::set(std::string name, Text value) {
  const size_t number = last_variable ? last_variable->number + 1 : 1;
  if (number > kMaxVariables) reach_limit(cat("it sets more than ", kMaxVariables, " variables"));
  if (value.size() > kMaxValueBytes) value = Text(Hole::kUnknown);
  last_variable =
      std::make_shared<const Variable>(Variable{{std::move(name), std::move(value)}, last_variable, number});
}

void Site::enter(std::string_view directory) {
  if (!directory.empty()) cwd = changed_directory(cwd, directory);
  if (cwd.size() > PATH_MAX) cwd = hole_text(Hole::kUnknown);
}

const Text* Site::variable(std::string_view name) const {
  for (const Variable* each = last_variable.get(); each != nullptr; each = each->earlier.get()) {
    if (each->assignment.name == name) return &each->assignment.value;
  }
  return nullptr;
}

std::vector<Assignment> Site::variables() const {
  std::vector<Assignment> all(last_variable ? last_variable->number : 0);
  for (const Variable* each = last_variable.get(); each != nullptr; each = each->earlier.get()) {
    all[each->number - 1] = each->assignment;
  }
  return all;
}

Text line_at(const Text& text, size_t begin) { return text.substr(begin, text.view().find('\n', begin) - begin); }

Text without_leading(const Text& text, std::string_view skipped) {
  return text.substr(text.view().find_first_not_of(skipped));
}

}  // namespace guard::scan
