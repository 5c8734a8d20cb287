#include "report/positions.h"

namespace guard {
namespace {

constexpr size_t kBytesPerMark = 1024;

}  // namespace

Position Positions::from_mark(size_t mark, size_t distance) const {
  const Position step = position_in(text_.substr(mark * kBytesPerMark), distance);
  return {marks_[mark].line + step.line - 1, step.line > 1 ? step.column : marks_[mark].column + step.column - 1};
}

Position Positions::at(size_t offset) {
  while (marks_.size() <= offset / kBytesPerMark) marks_.push_back(from_mark(marks_.size() - 1, kBytesPerMark));
  return from_mark(offset / kBytesPerMark, offset % kBytesPerMark);
}

Whereabouts Locator::find(Span span) {
  span = analysis.in_original(span);
  const Source& source = analysis.sources[span.source];
  return {source, span, by_source_.try_emplace(span.source, source.text.view()).first->second.at(span.begin)};
}

}  // namespace guard
