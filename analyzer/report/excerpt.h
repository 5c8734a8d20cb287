#pragma once

#include <string>
#include <string_view>

#include "report/terminal.h"

namespace guard {

struct Position;

// A location, then the lines from `begin` to `end` with that range underlined, as compilers show it.
std::string render_excerpt(std::string_view name, std::string_view text, size_t begin, size_t end, Color color,
                           const Style& style);

// The same for a part of a longer text, in which `begin` is at `position`.
std::string render_excerpt(std::string_view name, const Position& position, std::string_view text, size_t begin,
                           size_t end, Color color, const Style& style);

// A line below an excerpt: "  = label: text".
std::string render_note(std::string_view label, std::string_view text, const Style& style);

}  // namespace guard
