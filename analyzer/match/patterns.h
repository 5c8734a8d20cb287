#pragma once

#include <initializer_list>
#include <string_view>

#include "catalog/compiled.h"

namespace guard {

using Patterns = CompiledList<compiled::Pattern>;

// A glob, or several separated by `|`.
bool fits_glob(std::string_view globs, std::string_view text);

// The text fits one of the plain patterns, if there are any, and none of the negated ones.
// With several spellings of one text, a pattern may fit any.
bool fits(const Patterns* patterns, std::initializer_list<std::string_view> spellings);
inline bool fits(const Patterns* patterns, std::string_view text) { return fits(patterns, {text}); }

}  // namespace guard
