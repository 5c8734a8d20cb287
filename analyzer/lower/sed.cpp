#include "lower/sed.h"

#include <vector>

#include "base/strings.h"
#include "lower/placeholders.h"

namespace guard {
namespace {

constexpr size_t kMaxPickingBytes = 256;

struct Substitution {
  std::string literal;  // what must stand there, unless it takes the whole line
  bool at_start = false;
  bool at_end = false;
  bool takes_line = false;
  bool takes_blanks = false;  // at the start or the end
  bool is_global = false;
  Text replacement;  // with its `&` and backslashes
};

// Takes the text up to the next unescaped delimiter off the front of `script`.
std::optional<Text> take_field(Text& script, char delimiter) {
  const std::string_view text = script.view();
  for (size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text[at] != delimiter) continue;
    Text field = script.substr(0, at);
    script = script.substr(at + 1);
    return field;
  }
  return std::nullopt;
}

bool is_run_of_blanks(std::string_view pattern) {
  const size_t end = pattern.size() - (pattern.ends_with("\\+") ? 2 : pattern.ends_with('*') || pattern.ends_with('+'));
  return pattern == "\\r" || (end < pattern.size() &&
                              is_one_of(pattern.substr(0, end), {" ", "\\s", "[ \\t]", "[[:space:]]", "[[:blank:]]"}));
}

bool read_pattern(std::string_view pattern, Substitution& substitution) {
  substitution.at_start = pattern.starts_with('^');
  pattern.remove_prefix(substitution.at_start ? 1 : 0);
  substitution.at_end = pattern.ends_with('$') && !pattern.ends_with("\\$");
  pattern.remove_suffix(substitution.at_end ? 1 : 0);
  substitution.takes_line = is_one_of(pattern, {".*", "(.*)", "\\(.*\\)"});
  substitution.takes_blanks = substitution.at_start != substitution.at_end && is_run_of_blanks(pattern);
  if (substitution.takes_line || substitution.takes_blanks) return true;
  for (size_t at = 0; at < pattern.size(); ++at) {
    const bool is_escaped = pattern[at] == '\\' && at + 1 < pattern.size() && contains("/.*[]$^", pattern[at + 1]);
    if (!is_escaped && contains("\\.*[^$+?|({", pattern[at])) return false;
    substitution.literal += pattern[is_escaped ? ++at : at];
  }
  return !has_hole(pattern) && (!pattern.empty() || substitution.at_start || substitution.at_end);
}

std::optional<Substitution> take_substitution(Text& script) {
  if (script.size() < 2 || script.view()[0] != 's') return std::nullopt;
  const char delimiter = script.view()[1];
  script = script.substr(2);
  const std::optional<Text> pattern = take_field(script, delimiter);
  const std::optional<Text> replacement = take_field(script, delimiter);
  Substitution substitution{.is_global = script.view().starts_with('g')};
  if (!pattern || !replacement || !read_pattern(pattern->view(), substitution)) return std::nullopt;
  if (substitution.takes_blanks && !replacement->empty()) return std::nullopt;
  substitution.replacement = *replacement;
  const std::string_view rest = script.view().substr(substitution.is_global ? 1 : 0);
  const size_t next = std::min(rest.find_first_not_of("; \t\n"), rest.size());
  if (next == 0 && !rest.empty()) return std::nullopt;
  script = script.substr(script.size() - rest.size() + next);
  return substitution;
}

Text replacement_for(const Text& matched, const Text& replacement) {
  const std::string_view text = replacement.view();
  Text out;
  size_t copied = 0;
  for (size_t at = 0; (at = text.find_first_of("&\\", copied)) != std::string_view::npos;) {
    out.append(replacement.substr(copied, at - copied));
    const std::string_view mark = text.substr(at, text[at] == '&' ? 1 : 2);
    out.append(mark == "&" || mark == "\\1" ? matched : mark == "\\n" ? Text("\n") : replacement.substr(at + 1, 1));
    copied = at + mark.size();
  }
  return out.append(replacement.substr(copied));
}

Text substitute(const Substitution& substitution, Text line, Budget& budget) {
  const std::string_view literal = substitution.literal;
  const bool at_start = substitution.at_start;
  const bool at_end = substitution.at_end;
  const auto replaced = [&](const Text& matched) {
    budget.spend_on_bytes(substitution.replacement.size() * (1 + matched.size()));
    return replacement_for(matched, substitution.replacement);
  };
  if (substitution.takes_line) return replaced(line);
  if (substitution.takes_blanks) {
    const size_t begin = at_start ? std::min(line.view().find_first_not_of(kWhitespace), line.size()) : 0;
    return line.substr(begin, at_end ? line.view().find_last_not_of(kWhitespace) + 1 : line.size());
  }
  // A name that is not known may hold the literal, and may then be anything.
  for (const Hole hole : {Hole::kName, Hole::kEntry}) {
    if (!literal.empty()) line = with_placeholder(line, hole_text(hole), Text(Hole::kUnknown));
  }
  const std::string_view text = line.view();
  if ((at_start && !text.starts_with(literal)) || (at_end && !text.ends_with(literal)) ||
      (at_start && at_end && text != literal)) {
    return line;
  }
  Text out;
  size_t copied = 0;
  for (size_t at = at_end ? text.size() - literal.size() : text.find(literal); at != std::string_view::npos;) {
    out.append(line.substr(copied, at - copied)).append(replaced(line.substr(at, literal.size())));
    copied = at + literal.size();
    at = substitution.is_global && !at_start && !at_end ? text.find(literal, copied) : std::string_view::npos;
  }
  return out.append(line.substr(copied));
}

}  // namespace

bool only_picks_lines(Text script) {
  if (script.size() > kMaxPickingBytes) return false;
  while (!script.empty()) {
    const char first = script.view()[0];
    script = script.substr(1);
    if (first == '/' ? !take_field(script, first) : !contains("0123456789$,~+!; \ndpq", first)) return false;
  }
  return true;
}

std::optional<Text> apply_sed(const Text& script, Text input, Budget& budget) {
  for (Text rest = script; !rest.empty();) {
    budget.spend_on_bytes(rest.footprint() + input.footprint());
    const std::optional<Substitution> substitution = take_substitution(rest);
    if (!substitution) return std::nullopt;
    Text output;
    for (const std::string_view line : all_lines(input.view())) {
      budget.spend(4);
      output.append(substitute(*substitution, input.part(line), budget)).append("\n");
    }
    input = std::move(output);
  }
  return input;
}

}  // namespace guard
