#include "report/excerpt.h"

#include "base/strings.h"
#include "base/unicode.h"
#include "model/analysis.h"

namespace guard {
namespace {

constexpr size_t kMaxLines = 4;
constexpr size_t kMaxContext = 60;
constexpr size_t kMaxMarked = 160;
constexpr size_t kGutterWidth = 4;

std::string shown(std::string_view text) { return printable(replace_all(text, "\t", "    ")); }

std::string tail_of(std::string_view text) {
  if (text.size() <= kMaxContext) return std::string(text);
  size_t begin = text.size() - kMaxContext;
  while (begin < text.size() && count_characters(text.substr(begin, 1)) == 0) ++begin;
  return cat("…", text.substr(begin));
}

std::string gutter(std::string_view label, const Style& style) {
  return style.paint(Color::kBlue,
                     cat(std::string(kGutterWidth - std::min(kGutterWidth, label.size()), ' '), label, " |"));
}

}  // namespace

std::string render_excerpt(std::string_view name, const Position& position, std::string_view text, size_t begin,
                           size_t end, Color color, const Style& style) {
  std::string out =
      cat(style.paint(Color::kBlue, "    --> "), printable(name), ':', position.line, ':', position.column, '\n');
  // One line may be a megabyte long, and hold thousands of findings.
  text = text.substr(0, end + kExcerptContextBytes);
  size_t line_begin = begin - std::min(begin, kExcerptContextBytes);
  line_begin += text.substr(line_begin, begin - line_begin).rfind('\n') + 1;
  for (size_t count = 0; count == 0 || line_begin < end; ++count) {
    if (count == kMaxLines) return cat(out, gutter("...", style), '\n');
    const size_t line_end = std::min(text.find('\n', line_begin), text.size());
    const size_t visible_end = line_end > line_begin && text[line_end - 1] == '\r' ? line_end - 1 : line_end;
    const size_t from = std::clamp(begin, line_begin, visible_end);
    const size_t to = std::clamp(end, from, visible_end);
    const std::string before = shown(tail_of(without_bom(text.substr(line_begin, from - line_begin))));
    const std::string marked = shown(abbreviate(text.substr(from, to - from), kMaxMarked));
    out += cat(gutter(std::to_string(position.line + count), style), ' ', before, marked,
               shown(abbreviate(text.substr(to, visible_end - to), kMaxContext)), '\n');
    out += cat(gutter("", style), ' ', std::string(count_characters(before), ' '),
               style.paint(color, std::string(std::max<size_t>(count_characters(marked), 1), '^')), '\n');
    line_begin = line_end + 1;
  }
  return out;
}

std::string render_note(std::string_view label, std::string_view text, const Style& style) {
  return cat(style.paint(Color::kBlue, "     = "), style.paint(Color::kBold, label), ": ", printable(text), '\n');
}

}  // namespace guard
