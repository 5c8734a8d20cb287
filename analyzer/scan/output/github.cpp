#include "base/strings.h"
#include "base/unicode.h"
#include "report/wording.h"
#include "scan/output.h"

namespace guard::scan {
namespace {

std::string escaped(std::string_view text) { return replace_all(printable(text), "%", "%25"); }
std::string property(std::string_view text) { return replace_all(replace_all(escaped(text), ":", "%3A"), ",", "%2C"); }

std::string annotation(const FileResult& file, const Hit& hit, bool fails) {
  // GitHub takes columns only for a range within one line, and counts the last one in.
  const std::string range = hit.start.line == hit.end.line
                                ? cat(",col=", hit.start.column, ",endColumn=", hit.end.column - 1)
                                : cat(",endLine=", hit.end.line);
  return cat(fails ? "::error" : "::warning", " file=", property(file.project_path), ",line=", hit.start.line, range,
             ",title=", property(hit.rule.id), "::", escaped(message_of(hit)),
             "%0AInstead: ", escaped(describe_remedy(hit.rule)), '\n');
}

}  // namespace

std::string report_github(const Report& report) {
  std::string out;
  for (const FileResult& file : report.files) {
    for (const Problem& problem : file.problems) {
      out += cat(problem.is_unreadable ? "::error" : "::warning", " file=", property(file.project_path),
                 problem.line == 0 ? "" : cat(",line=", problem.line),
                 ",title=Not fully scanned::", escaped(problem.message), '\n');
    }
    for (const Hit& hit : file.hits) out += annotation(file, hit, report.fails(hit));
  }
  return cat(without_runner_commands(out), summary_of(report), '\n');
}

}  // namespace guard::scan
