#include "scan/formats/make_variables.h"

#include "base/scoped.h"
#include "base/strings.h"

namespace guard::scan {
namespace {

constexpr std::pair<std::string_view, std::string_view> kDefaults[] = {
    {"RM", "rm -f"},         {"MAKE", "make"},    {"SHELL", "/bin/sh"},  {"CURDIR", kScanDirectory},
    {"PWD", kScanDirectory}, {"HOME", "${HOME}"}, {".SHELLFLAGS", "-c"}, {".RECIPEPREFIX", ""}};

constexpr size_t kMaxParameters = 32;

// A command is judged alike for most words of a list, and a list may name every file of a project.
constexpr size_t kMaxTurns = 16;

std::string unknown() { return std::string(hole_text(Hole::kUnknown)); }

// Where the reference or function call whose `$` is at `at` ends.
size_t reference_end(std::string_view text, size_t at) {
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

// The last of `most` arguments takes any further commas.
std::vector<Text> arguments_in(const Text& text, size_t most) {
  const std::string_view written = text.view();
  std::vector<Text> arguments;
  size_t begin = 0;
  int depth = 0;
  for (size_t at = 0; (at = find_make_syntax(written, "(),", at)) != std::string_view::npos; ++at) {
    depth += written[at] == '(' ? 1 : written[at] == ')' ? -1 : 0;
    if (written[at] != ',' || depth > 0 || arguments.size() + 1 == most) continue;
    arguments.push_back(text.substr(begin, at - begin));
    begin = at + 1;
  }
  arguments.push_back(text.substr(begin));
  return arguments;
}

}  // namespace

size_t find_make_syntax(std::string_view line, std::string_view wanted, size_t at) {
  while (at < line.size() && !contains(wanted, line[at])) {
    at = line[at] == '$' ? reference_end(line, at) : at + (line[at] == '\\' ? 2 : 1);
  }
  return at < line.size() ? at : std::string_view::npos;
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

bool MakeVariables::has_plain_value(std::string_view name) const {
  const auto found = variables_.find(name);
  if (found == variables_.end() || found->second.is_default) return false;
  const Text& value = found->second.value;
  return !trim(value.view()).empty() && value.is_known() && !contains(value.view(), '$');
}

Text MakeVariables::expand(const Text& text) {
  const Budget::Level level(document_.budget);
  document_.budget.spend_on_bytes(text.size());
  Text out;
  size_t copied = 0;
  for (size_t at = 0; (at = text.view().find('$', copied)) != std::string_view::npos;) {
    out.append(text.substr(copied, at - copied));
    copied = reference_end(text.view(), at);
    const size_t brackets = copied - at > 2 ? 1 : 0;
    const std::string value = evaluate(text.substr(at + 1 + brackets, copied - at - 1 - 2 * brackets));
    document_.budget.spend_on_bytes(value.size());
    out.append(value, text.origin(at, copied));
  }
  return out.append(text.substr(copied));
}

std::string MakeVariables::evaluate(const Text& reference) {
  if (reference.view() == "$") return "$";
  const std::string_view function = reference.view().substr(0, reference.view().find_first_of(" \t"));
  if (function.size() < reference.size()) {
    const Text rest = reference.substr(function.size());
    if (function == "call") return call(arguments_in(rest, kMaxParameters));
    if (function == "if") return choose(arguments_in(rest, 3));
    if (function == "foreach") return repeat(arguments_in(rest, 3));
  }
  const Text inside = expand(reference);
  if (const auto number = parse_integer(inside.view()); number && static_cast<size_t>(*number) < parameters_.size()) {
    return parameters_[*number];
  }
  const std::string_view name = inside.view().substr(0, inside.view().find_first_of(" \t:"));
  // `$@`, `$<` and the parameters of a function are always given.
  if (name.empty() || contains("@<^?*+%|0123456789", name[0])) return unknown();
  if (name.size() == inside.size()) return value_of(name);
  if (name == "shell") document_.run(inside.substr(name.size()), {});
  return is_one_of(name, {"info", "warning", "error", "eval"}) ? "" : unknown();
}

std::string MakeVariables::call(std::span<const Text> arguments) {
  std::vector<std::string> values;
  for (const Text& argument : arguments) values.push_back(expand(argument).str());
  const std::string name(trim(values.front()));
  if (!variables_.contains(name)) return unknown();
  const Scoped parameters(parameters_, std::move(values));
  return value_of(name);
}

std::string MakeVariables::choose(std::span<const Text> arguments) {
  const auto branch = [&](size_t index) { return index < arguments.size() ? expand(arguments[index]).str() : ""; };
  const std::string condition = branch(0);
  if (!has_hole(condition)) return branch(trim(condition).empty() ? 2 : 1);
  // The condition may be the very test that a variable is set.
  const std::string then = replace_all(branch(1), hole_text(Hole::kUnset), unknown());
  const std::string otherwise = branch(2);
  if (trim(then).empty() == trim(otherwise).empty()) return then == otherwise ? then : unknown();
  return trim(then).empty() ? otherwise : then;
}

std::string MakeVariables::repeat(std::span<const Text> arguments) {
  if (arguments.size() < 3) return unknown();
  const std::string name(trim(expand(arguments[0]).view()));
  // An empty list has no turn.
  const std::string list = replace_all(expand(arguments[1]).view(), hole_text(Hole::kUnset), unknown());
  std::vector<std::string_view> words = split(list, kWhitespace);
  if (words.size() > kMaxTurns) {
    words.resize(kMaxTurns);
    words.push_back(hole_text(Hole::kUnknown));
  }
  std::vector<std::string> turns;
  for (const std::string_view word : words) {
    const Turn turn{name, word, turn_};
    const Scoped innermost(turn_, &turn);
    turns.push_back(expand(arguments[2]).str());
  }
  return join(turns, " ");
}

std::string MakeVariables::value_of(std::string_view name) {
  for (const Turn* turn = turn_; turn != nullptr; turn = turn->outer) {
    if (turn->name == name) return std::string(turn->word);
  }
  const auto found = variables_.find(name);
  if (found == variables_.end()) return has_includes ? unknown() : std::string(hole_text(Hole::kUnset));
  Variable& variable = found->second;
  if (variable.is_expanded) return variable.value.str();
  if (variable.is_being_expanded) return unknown();
  const Scoped expanding(variable.is_being_expanded, true);
  return expand(variable.value).str();
}

}  // namespace guard::scan
