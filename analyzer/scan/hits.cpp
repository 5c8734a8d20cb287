#include "scan/hits.h"

#include <map>

#include "base/hash.h"
#include "base/paths.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "report/excerpt.h"
#include "report/positions.h"
#include "report/wording.h"
#include "scan/document.h"
#include "scan/marked_lines.h"

namespace guard::scan {
namespace {

constexpr size_t kMaxTextBytes = 1000;
constexpr size_t kFingerprintDigits = 32;

// The made-up folder means nothing to the reader.
std::string with_relative_paths(std::string detail) {
  std::string relative = ".";
  for (std::string_view folder = kScanDirectory; folder.size() > 1; folder = parent_path(folder)) {
    detail = replace_all(detail, folder, relative);
    relative += relative == "." ? "." : "/..";
  }
  return detail;
}

Hit hit_of(const Analysis& analysis, const Finding& finding, Span span, Positions& positions) {
  const std::string_view content = analysis.sources.front().text.view();
  const size_t from = span.begin - std::min<size_t>(span.begin, kExcerptContextBytes);
  const std::string_view before = content.substr(from, span.begin - from);
  const std::string_view after =
      span.end - span.begin > kMaxTextBytes ? "" : content.substr(span.end, kExcerptContextBytes);
  return {.rule = finding.rule,
          .severity = finding.severity,
          .confidence = finding.confidence(),
          .start = positions.at(span.begin),
          .end = positions.at(span.end),
          .text = abbreviate(analysis.text_of(span), kMaxTextBytes),
          .before = std::string(before.substr(before.rfind('\n') + 1)),
          .after = std::string(after.substr(0, after.find_first_of("\r\n"))),
          .via = describe_carriers(analysis, finding.context),
          .detail = abbreviate(with_relative_paths(finding.detail), kMaxTextBytes)};
}

// The index of each finding that is worth a hit, by its place in the file and its rule.
std::map<std::tuple<Span, std::string_view>, size_t> distinct_findings(const Analysis& analysis) {
  const std::string_view content = analysis.sources.front().text.view();
  const size_t first_byte = content.size() - without_bom(content).size();

  // One command gives one hit for a rule, at its worst.
  std::map<std::tuple<Span, std::string_view>, size_t> places;
  for (size_t index = 0; index < analysis.findings.size(); ++index) {
    const Finding& finding = analysis.findings[index];
    Span span = analysis.in_input(finding.span);
    span.begin = std::min<size_t>(std::max<size_t>(span.begin, first_byte), span.end);
    size_t& worst = places.try_emplace({span, finding.rule.id}, index).first->second;
    if (finding.severity > analysis.findings[worst].severity) worst = index;
  }

  // A call such as `shutil.rmtree` has a rule of its own, which says what the rules about any delete would repeat.
  std::map<Span, Severity> named;
  for (const auto& [place, index] : places) {
    if (analysis.findings[index].rule.is_by_target) named[std::get<Span>(place)] = analysis.findings[index].severity;
  }
  std::erase_if(places, [&](const auto& entry) {
    const Finding& finding = analysis.findings[entry.second];
    const auto own = named.find(std::get<Span>(entry.first));
    return own != named.end() && !finding.rule.is_by_target && !finding.effects.empty() &&
           finding.severity <= own->second;
  });

  return places;
}

}  // namespace

void add_hits(const Analysis& analysis, const Decision& decision, FileResult& result) {
  if (analysis.findings.empty()) return;
  Positions positions(analysis.sources.front().text.view());
  const MarkedLines marked(analysis, positions);
  std::map<std::string, int> repeats;
  for (const auto& [place, index] : distinct_findings(analysis)) {
    const Span span = std::get<Span>(place);
    Hit hit = hit_of(analysis, analysis.findings[index], span, positions);
    // Only the last line of a continued command can hold a comment, and only the first of a heredoc.
    const bool has_marker = marked.covers(hit.start.line, span) || marked.covers(hit.end.line, span);
    const Ruling& ruling = decision.rulings[index];
    const bool is_allowed_by_policy = ruling.verdict == Verdict::kAllow && !ruling.why.empty();
    if (has_marker || is_allowed_by_policy) {
      ++result.silenced;
      continue;
    }
    const std::string identity = cat(result.project_path, '\0', hit.rule.id, '\0', name_of(hit.severity), '\0',
                                     join(split(hit.text, kWhitespace), " "));
    hit.fingerprint = cat(sha256(identity).substr(0, kFingerprintDigits), ':', ++repeats[identity]);
    result.hits.push_back(std::move(hit));
  }
}

}  // namespace guard::scan
