#include "base/strings.h"
#include "base/unicode.h"
#include "report/excerpt.h"
#include "report/wording.h"
#include "scan/output.h"

namespace guard::scan {
namespace {

std::string render_hit(const FileResult& file, const Hit& hit, bool fails, const Style& style) {
  const Color color = fails ? Color::kRed : Color::kYellow;
  std::string out = cat(style.paint(color, cat(name_of(hit.severity), '[', printable(hit.rule.id), ']')), ": ",
                        style.paint(Color::kBold, printable(hit.rule.reason)), '\n');
  out += render_excerpt(file.path, hit.start, cat(hit.before, hit.text, hit.after), hit.before.size(),
                        hit.before.size() + hit.text.size(), color, style);
  if (!hit.via.empty()) out += render_note("via", hit.via, style);
  if (!hit.detail.empty()) out += render_note("note", hit.detail, style);
  if (hit.confidence < 1) out += render_note("confidence", format_fixed(hit.confidence, 2), style);
  return cat(out, render_note("instead", describe_remedy(hit.rule), style), '\n');
}

}  // namespace

std::string message_of(const Hit& hit) {
  return hit.detail.empty() ? std::string(hit.rule.reason) : cat(hit.rule.reason, " Here ", hit.detail, '.');
}

std::string summary_of(const Report& report) {
  std::string summary = cat("Scanned ", counted(report.scanned, "file"), ": ");
  summary += report.findings == 0
                 ? "no findings"
                 : cat(counted(report.findings, "finding"), ", ", report.failing, ' ', name_of(report.fail_on),
                       report.fail_on == Severity::kCritical ? "" : " or worse");
  if (report.problems > 0) summary += cat("; ", counted(report.problems, "problem"));
  if (report.silenced > 0) summary += cat("; ", report.silenced, " silenced");
  if (report.in_baseline > 0) summary += cat("; ", report.in_baseline, " in the baseline");
  if (report.skipped > 0) summary += cat("; ", counted(report.skipped, "other file"), " skipped");
  return summary + '.';
}

std::string render_file(const FileResult& file, const Report& report, const Style& style) {
  std::string out;
  for (const Problem& problem : file.problems) {
    out += cat(problem.is_unreadable ? style.paint(Color::kRed, "error") : style.paint(Color::kYellow, "problem"), ": ",
               printable(file.path), problem.line == 0 ? "" : cat(':', problem.line), ": ", printable(problem.message),
               "\n\n");
  }
  for (const Hit& hit : file.hits) out += render_hit(file, hit, report.fails(hit), style);
  return without_runner_commands(out);
}

std::string without_runner_commands(std::string_view text, std::string_view bracket) {
  return replace_all(replace_all(text, "##[", cat("##", bracket)), "##vso[", cat("##vso", bracket));
}

}  // namespace guard::scan
