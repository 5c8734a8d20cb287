#include "scan/marked_lines.h"

#include <set>

#include "base/strings.h"

namespace guard::scan {
namespace {

constexpr std::string_view kMarker = "guard-ok:";
constexpr std::string_view kLongerSpelling = "destructive-";

bool is_comment_with_reason(std::string_view content, size_t at) {
  const size_t reason = content.find_first_not_of(" \t\r", at + kMarker.size());
  if (reason == std::string_view::npos || content[reason] == '\n') return false;
  std::string_view before = content.substr(0, at);
  if (before.ends_with(kLongerSpelling)) before.remove_suffix(kLongerSpelling.size());
  before = before.substr(0, before.find_last_not_of(" \t") + 1);
  const size_t opener = before.ends_with('#') ? 1 : before.ends_with("//") || before.ends_with("--") ? 2 : 0;
  return opener > 0 && (before.size() == opener || contains(" \t\n;", *(before.rbegin() + opener)));
}

// The outermost strings with a marker, in the code that an extractor found.
std::set<Span> strings_with_markers(const Analysis& analysis) {
  std::set<Span> strings;
  for (const Source& source : analysis.sources) {
    if (!source.tree || source.origin.source != 0) continue;
    uint32_t covered = 0;
    for (const Node& node : source.tree->root().descendants()) {
      if (node.begin < covered || !is_one_of(node.kind, {"string", "raw_string", "ansi_c_string", "template_string"})) {
        continue;
      }
      covered = node.end;
      if (contains(source.text_of(node), kMarker)) strings.insert(analysis.in_input(source.span_of(node)));
    }
  }
  return strings;
}

}  // namespace

MarkedLines::MarkedLines(const Analysis& analysis, Positions& positions) {
  const std::string_view content = analysis.sources.front().text.view();
  if (!contains(content, kMarker)) return;
  const std::set<Span> strings = strings_with_markers(analysis);
  for (size_t at = 0; (at = content.find(kMarker, at + 1)) != std::string_view::npos;) {
    if (!is_comment_with_reason(content, at)) continue;
    const auto next = strings.lower_bound({0, static_cast<uint32_t>(at), 0});
    const bool is_in_string = next != strings.begin() && at < std::prev(next)->end;
    scopes_[positions.at(at).line] = is_in_string ? *std::prev(next) : analysis.whole_input();
  }
}

bool MarkedLines::covers(size_t line, Span span) const {
  const auto found = scopes_.find(line);
  return found != scopes_.end() && found->second.encloses(span);
}

}  // namespace guard::scan
