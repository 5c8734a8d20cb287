#pragma once

#include <string>
#include <string_view>

#include "report/terminal.h"

namespace guard {

struct Position;

// How much of the line on either side of a range an excerpt needs.
inline constexpr size_t kExcerptContextBytes = 80;

// A location, then the lines from `begin` to `end` with that range underlined, as compilers show it.
// `text` may be a part of a longer one, in which `begin` is at `position`.
std::string render_excerpt(std::string_view name, const Position& position, std::string_view text, size_t begin,
                           size_t end, Color color, const Style& style);

// A line below an excerpt: "  = label: text".
std::string render_note(std::string_view label, std::string_view text, const Style& style);

}  // namespace guard
