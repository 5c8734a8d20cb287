#pragma once

#include <algorithm>
#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace guard {

inline constexpr std::string_view kWhitespace = " \t\r\n";

inline void append_to(std::string& out, std::string_view part) { out += part; }
inline void append_to(std::string& out, char part) { out += part; }
void append_to(std::string& out, std::integral auto number) { out += std::to_string(number); }

// Concatenates strings, characters and integers.
template <typename... Parts>
std::string cat(const Parts&... parts) {
  std::string out;
  (append_to(out, parts), ...);
  return out;
}

template <typename Range>
std::string join(const Range& parts, std::string_view separator) {
  std::string out;
  bool first = true;
  for (const auto& part : parts) {
    if (!first) out += separator;
    out += part;
    first = false;
  }
  return out;
}

inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }
inline bool contains(std::string_view text, char part) { return text.find(part) != std::string_view::npos; }

inline bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::find(choices.begin(), choices.end(), text) != choices.end();
}

// Whether `predicate` holds for some part of `text` between separators. Allocates nothing.
template <typename Predicate>
constexpr bool any_part(std::string_view text, char separator, Predicate predicate) {
  for (;;) {
    const size_t end = text.find(separator);
    if (predicate(text.substr(0, end))) return true;
    if (end == std::string_view::npos) return false;
    text.remove_prefix(end + 1);
  }
}

// Whether `part` is one of the parts of `text` between separators.
bool has_part(std::string_view text, char separator, std::string_view part);

// All the parts between separators, as `any_part` sees them.
std::vector<std::string_view> all_parts(std::string_view text, char separator);

// Without their ends, and empty ones too.
std::vector<std::string_view> all_lines(std::string_view text, char line_end = '\n');

// The parts between separators, empty ones left out.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

std::string_view trim(std::string_view text, std::string_view characters = kWhitespace);
std::string to_lower(std::string_view text);
std::string to_upper(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
std::optional<long long> parse_integer(std::string_view text, int base = 10);
std::string format_fixed(double number, int decimals);

// "1 file", "2 files".
std::string counted(size_t count, std::string_view noun);

// A shell pattern, in which `*` also matches `/`.
bool glob_matches(std::string_view pattern, std::string_view text);
bool has_wildcard(std::string_view text);

// Quotes `text` as one shell word, where it needs quoting.
std::string shell_quote(std::string_view text);

}  // namespace guard
