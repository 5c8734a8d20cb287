#include "lower/environment.h"

#include "base/strings.h"

namespace guard {

Alternatives StartingEnvironment::lookup(std::string_view name) const {
  if (!is_variable_name(name)) return {};
  const bool is_user = name == "USER" || name == "LOGNAME";
  if (world_ != nullptr && (is_user || name == "HOME" || name == "TMPDIR" || name.starts_with("XDG_"))) {
    if (const std::optional<std::string> value = world_->variable(name)) return {Text(*value)};
    if (!is_user && name != "HOME") return {};
  }
  if (name == "HOME") return {Text("/home/").append(Text(Hole::kName))};
  if (is_user) return {Text(Hole::kName)};
  return {Text(name == "PATH" || name == "SHELL" ? Hole::kUnknown : Hole::kUnset)};
}

Alternatives AssignedEnvironment::lookup(std::string_view name) const {
  for (auto assignment = assignments_.rbegin(); assignment != assignments_.rend(); ++assignment) {
    if (assignment->name == name) return {assignment->value};
  }
  return base_.lookup(name);
}

void AssignedEnvironment::list_assigned(std::vector<std::string_view>& names) const {
  base_.list_assigned(names);
  for (const Assignment& assignment : assignments_) names.emplace_back(assignment.name);
}

bool is_variable_name(std::string_view text) {
  return !text.empty() && std::isdigit(static_cast<unsigned char>(text[0])) == 0 &&
         std::all_of(text.begin(), text.end(), [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; });
}

std::optional<Assignment> as_assignment(const Text& text) {
  const size_t equals = text.view().find('=');
  if (equals == std::string_view::npos || !is_variable_name(text.view().substr(0, equals))) return std::nullopt;
  return Assignment{text.str().substr(0, equals), text.substr(equals + 1)};
}

}  // namespace guard
