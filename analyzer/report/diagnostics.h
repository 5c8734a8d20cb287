#pragma once

#include <string>

#include "policy/decide.h"
#include "report/positions.h"
#include "report/terminal.h"

namespace guard {

Color color_of(Verdict verdict);

// The excerpt for a span, in the user's command or in the file that holds it.
std::string render_span(Locator& locator, Span span, Color color, const Style& style);

// One finding as a compiler would show it. `in_full` adds what is otherwise left out when it is unremarkable.
std::string render_finding(Locator& locator, const Finding& finding, const Ruling& ruling, bool in_full,
                           const Style& style);

// Each invocation with its carriers, place and effects, then each statement.
std::string render_invocations(const Analysis& analysis, const Style& style);

}  // namespace guard
