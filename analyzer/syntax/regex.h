#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// RE2 patterns, compiled at first use. A search is unanchored, and `.` matches a newline.
namespace guard {

// Why `pattern` is not valid, or nothing.
std::optional<std::string> regex_error(std::string_view pattern);

// Lower-case literals, of which any matching text holds at least one; none when that cannot be said.
std::vector<std::string> regex_keywords(std::string_view pattern);

// What the first group matched, or the whole match in a pattern without groups.
std::optional<std::string_view> regex_search(std::string_view pattern, std::string_view text);

}  // namespace guard
