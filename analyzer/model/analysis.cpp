#include "model/analysis.h"

#include <algorithm>

#include "base/unicode.h"

namespace guard {

Span Analysis::in_original(Span span) const {
  while (sources[span.source].kind == Source::Kind::kCode) {
    const Source& source = sources[span.source];
    const Span outer = source.text.origin(span.begin, span.end);
    span = outer.empty() ? source.origin : outer;
  }
  return span;
}

Span Analysis::in_input(Span span) const {
  for (span = in_original(span); span.source != 0;) span = in_original(sources[span.source].origin);
  return span;
}

std::vector<const Carrier*> Analysis::carrier_chain(const Context& context) const {
  std::vector<const Carrier*> chain;
  for (int at = context.carrier; at != kNone; at = carriers[at].parent) chain.push_back(&carriers[at]);
  std::reverse(chain.begin(), chain.end());
  return chain;
}

Position position_in(std::string_view text, size_t offset) {
  const std::string_view before = without_bom(text.substr(0, offset));
  return {.line = 1 + static_cast<size_t>(std::count(before.begin(), before.end(), '\n')),
          .column = 1 + count_characters(before.substr(before.rfind('\n') + 1))};
}

}  // namespace guard
