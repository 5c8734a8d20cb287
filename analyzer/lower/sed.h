#pragma once

#include <optional>

#include "base/budget.h"
#include "model/text.h"

namespace guard {

// What sed prints for a script of `s` commands, each of which matches plain text, a line's start or end, the blanks
// there, or a whole line. That is how commands are made from a list, as in `ls | sed 's/^/rm -r /' | sh`. Nothing for
// any other script.
std::optional<Text> apply_sed(const Text& script, Text input, Budget& budget);

// Whether the script prints or drops lines, and changes none: `/^#/d`, `1,5p`.
bool only_picks_lines(Text script);

}  // namespace guard
