#include "scan/formats/make_variables.h"

#include "base/scoped.h"
#include "base/strings.h"

namespace guard::scan {
namespace {

constexpr std::pair<std::string_view, std::string_view> kDefaults[] = {
    {"RM", "rm -f"},         {"MAKE", "make"},    {"SHELL", "/bin/sh"},  {"CURDIR", kScanDirectory},
    {"PWD", kScanDirectory}, {"HOME", "${HOME}"}, {".SHELLFLAGS", "-c"}, {".RECIPEPREFIX", ""}};

std::string unknown() { return std::string(hole_text(Hole::kUnknown)); }

}  // namespace

size_t make_reference_end(std::string_view text, size_t at) {
  if (at + 1 >= text.size() || !contains("({", text[at + 1])) return std::min(at + 2, text.size());
  const char open = text[at + 1];
  const char close = open == '(' ? ')' : '}';
  int depth = 0;
  while (++at < text.size()) {
    depth += text[at] == open ? 1 : text[at] == close ? -1 : 0;
    if (depth == 0) return at + 1;
  }
  return text.size();
}

MakeVariables::MakeVariables(Document& document) : document_(document) {
  for (const auto& [name, value] : kDefaults) {
    variables_.emplace(name, Variable{.value = Text(value), .is_expanded = true, .is_default = true});
  }
}

void MakeVariables::assign(const std::string& name, std::string_view operation, const Text& value) {
  const auto found = variables_.find(name);
  if (found != variables_.end() && operation == "?=" && !found->second.is_default) return;
  if (found != variables_.end() && operation == "+=") {
    const Text added = found->second.is_expanded ? expand(value) : value;
    found->second.value.append(found->second.value.empty() ? "" : " ").append(added);
  } else if (operation == "!=") {
    document_.run(expand(value), {});
    variables_[name] = {Text(Hole::kUnknown), true};
  } else {
    const bool is_immediate = operation.starts_with(':');
    variables_[name] = {is_immediate ? expand(value) : value, is_immediate};
  }
}

Text MakeVariables::expand(const Text& text) {
  const Budget::Level level(document_.budget);
  document_.budget.spend_on_bytes(text.size());
  Text out;
  size_t copied = 0;
  for (size_t at = 0; (at = text.view().find('$', copied)) != std::string_view::npos;) {
    out.append(text.substr(copied, at - copied));
    copied = make_reference_end(text.view(), at);
    const size_t brackets = copied - at > 2 ? 1 : 0;
    const std::string value = evaluate(text.substr(at + 1 + brackets, copied - at - 1 - 2 * brackets));
    document_.budget.spend_on_bytes(value.size());
    out.append(value, text.origin(at, copied));
  }
  return out.append(text.substr(copied));
}

std::string MakeVariables::evaluate(const Text& reference) {
  if (reference.view() == "$") return "$";
  const Text inside = expand(reference);
  const std::string_view name = inside.view().substr(0, inside.view().find_first_of(" \t:"));
  // `$@`, `$<` and the parameters of a function are always given.
  if (name.empty() || contains("@<^?*+%|0123456789", name[0])) return unknown();
  if (name.size() == inside.size()) return value_of(name);
  if (name == "shell") document_.run(inside.substr(name.size()), {});
  return is_one_of(name, {"info", "warning", "error", "eval"}) ? "" : unknown();
}

std::string MakeVariables::value_of(std::string_view name) {
  const auto found = variables_.find(name);
  if (found == variables_.end()) return has_includes ? unknown() : std::string(hole_text(Hole::kUnset));
  Variable& variable = found->second;
  if (variable.is_expanded) return variable.value.str();
  if (variable.is_being_expanded) return unknown();
  const Scoped expanding(variable.is_being_expanded, true);
  return expand(variable.value).str();
}

}  // namespace guard::scan
