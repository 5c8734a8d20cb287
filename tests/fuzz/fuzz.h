#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "model/analysis.h"

namespace guard {

// Each fuzzer defines this.
void fuzz(std::string_view input);

inline void require(bool holds, std::string_view what) {
  if (holds) return;
  std::fprintf(stderr, "broken: %.*s\n", static_cast<int>(what.size()), what.data());
  std::abort();
}

// No internal error, and every span leads into the input.
inline void require_sound(const Analysis& analysis) {
  const auto is_inside = [&](Span span) {
    span = analysis.in_input(span);
    return span.begin <= span.end && span.end <= analysis.sources.front().text.size();
  };
  for (const Event& event : analysis.events) require(event.kind != EventKind::kFailure, event.detail);
  for (const Finding& finding : analysis.findings) require(is_inside(finding.span), "a finding's span");
  for (const Invocation& invocation : analysis.invocations) require(is_inside(invocation.span), "an invocation's span");
}

}  // namespace guard
