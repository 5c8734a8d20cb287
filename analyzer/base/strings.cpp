#include "base/strings.h"

#include <fnmatch.h>

#include <bitset>
#include <charconv>
#include <cstdio>
#include <utility>

namespace guard {
namespace {

bool is_wildcard(char c) { return c == '*' || c == '?' || c == '['; }
bool is_literal(char c) { return !is_wildcard(c) && c != '\\'; }

}  // namespace

bool has_part(std::string_view text, char separator, std::string_view part) {
  if (contains(part, separator)) return false;
  for (size_t at = 0; (at = text.find(part, at)) != std::string_view::npos; ++at) {
    const size_t end = at + part.size();
    if ((at == 0 || text[at - 1] == separator) && (end == text.size() || text[end] == separator)) return true;
  }
  return false;
}

std::vector<std::string_view> all_parts(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  any_part(text, separator, [&](std::string_view part) {
    parts.push_back(part);
    return false;
  });
  return parts;
}

std::vector<std::string_view> all_lines(std::string_view text, char line_end) {
  std::vector<std::string_view> lines = all_parts(text, line_end);
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::bitset<256> separates;
  for (const unsigned char c : separators) separates[c] = true;
  const auto is_separator = [&](unsigned char c) { return separates[c]; };
  std::vector<std::string_view> parts;
  for (const auto* at = text.begin(); (at = std::find_if_not(at, text.end(), is_separator)) != text.end();) {
    const auto* begin = std::exchange(at, std::find_if(at, text.end(), is_separator));
    parts.emplace_back(begin, at - begin);
  }
  return parts;
}

std::string_view trim(std::string_view text, std::string_view characters) {
  const size_t begin = text.find_first_not_of(characters);
  if (begin == std::string_view::npos) return {};
  return text.substr(begin, text.find_last_not_of(characters) - begin + 1);
}

std::string to_lower(std::string_view text) {
  std::string out(text);
  for (char& c : out) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return out;
}

std::string to_upper(std::string_view text) {
  std::string out(text);
  for (char& c : out) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return out;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string out;
  for (size_t at = 0; !from.empty() && (at = text.find(from)) != std::string_view::npos;) {
    out.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return out.append(text);
}

std::optional<long long> parse_integer(std::string_view text, int base) {
  long long number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

std::string format_fixed(double number, int decimals) {
  char digits[64];
  std::snprintf(digits, sizeof digits, "%.*f", decimals, number);
  return digits;
}

std::string counted(size_t count, std::string_view noun) { return cat(count, ' ', noun, count == 1 ? "" : "s"); }

bool has_wildcard(std::string_view text) { return std::any_of(text.begin(), text.end(), is_wildcard); }

bool glob_matches(std::string_view pattern, std::string_view text) {
  // Most patterns fail, or end, within their literal prefix, or ask only for an ending.
  for (; !pattern.empty() && is_literal(pattern.front()); pattern.remove_prefix(1), text.remove_prefix(1)) {
    if (!text.starts_with(pattern.front())) return false;
  }
  if (pattern.empty()) return text.empty();
  if (pattern.front() == '*' && std::all_of(pattern.begin() + 1, pattern.end(), is_literal)) {
    return text.ends_with(pattern.substr(1));
  }
  return fnmatch(std::string(pattern).c_str(), std::string(text).c_str(), 0) == 0;
}

std::string shell_quote(std::string_view text) {
  const auto is_plain = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || contains("_-./:=@%+,", c);
  };
  if (!text.empty() && std::all_of(text.begin(), text.end(), is_plain)) return std::string(text);
  return cat('\'', replace_all(text, "'", "'\\''"), '\'');
}

}  // namespace guard
