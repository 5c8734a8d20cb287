#include "match/patterns.h"

#include "base/strings.h"
#include "syntax/regex.h"

namespace guard {
namespace {

bool fits_one(const compiled::Pattern& pattern, std::string_view text) {
  if (!pattern.is_regex()) return fits_glob(view(pattern.text()), text);
  // Compiling a regex costs more than all the rest of a hook call.
  if (each(pattern.keywords()).size() > 0) {
    const std::string lower = to_lower(text);
    if (!any_in(pattern.keywords(), [&](auto* keyword) { return contains(lower, view(keyword)); })) return false;
  }
  return regex_search(view(pattern.text()), text).has_value();
}

}  // namespace

bool fits_glob(std::string_view globs, std::string_view text) {
  return any_part(globs, '|', [text](std::string_view glob) { return glob_matches(glob, text); });
}

bool fits(const Patterns* patterns, std::initializer_list<std::string_view> spellings) {
  bool has_plain = false;
  bool fits_plain = false;
  for (const compiled::Pattern* pattern : each(patterns)) {
    has_plain |= !pattern->is_negated();
    if (fits_plain && !pattern->is_negated()) continue;
    if (std::none_of(spellings.begin(), spellings.end(), [&](auto text) { return fits_one(*pattern, text); })) continue;
    if (pattern->is_negated()) return false;
    fits_plain = true;
  }
  return fits_plain || !has_plain;
}

}  // namespace guard
