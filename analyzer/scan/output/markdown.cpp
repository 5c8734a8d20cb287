#include "base/strings.h"
#include "base/unicode.h"
#include "scan/output.h"

namespace guard::scan {
namespace {

constexpr size_t kMaxCellBytes = 300;

// A code span for a table's cell. Only there are links, mentions and HTML all inert.
std::string code(std::string_view text) {
  // A backslash before a pipe would undo the pipe's own escape, in some renderers.
  const std::string shown =
      replace_all(replace_all(printable(abbreviate(text, kMaxCellBytes)), "\\|", "\\ |"), "|", "\\|");
  std::string fence = "`";
  while (contains(shown, fence)) fence += '`';
  return cat(fence, ' ', shown, ' ', fence);
}

// For a rule's own words, which may come from the scanned project's packs.
std::string escaped(std::string_view text) {
  std::string out;
  for (const char c : printable(text)) out += cat(contains("\\`*_[]<>|&~!@#:$", c) ? "\\" : "", c);
  return out;
}

}  // namespace

std::string report_markdown(const Report& report) {
  std::string findings;
  std::string problems;
  for (const FileResult& file : report.files) {
    for (const Hit& hit : file.hits) {
      findings += cat("| ", report.fails(hit) ? cat("**", name_of(hit.severity), "**") : name_of(hit.severity), " | ",
                      code(cat(file.path, ':', hit.start.line, ':', hit.start.column)), " | ", code(hit.text), " | ",
                      code(hit.rule.id), " | ", escaped(hit.rule.reason), " |\n");
    }
    for (const Problem& problem : file.problems) {
      problems += cat("| ", code(cat(file.path, problem.line == 0 ? "" : cat(':', problem.line))), " | ",
                      code(problem.message), " |\n");
    }
  }
  std::string out = cat("## guard scan\n\n", summary_of(report), '\n');
  if (!findings.empty()) out += "\n| Severity | Place | Command | Rule | Why |\n|---|---|---|---|---|\n" + findings;
  if (!problems.empty()) out += "\n| Not fully scanned | Cause |\n|---|---|\n" + problems;
  return without_runner_commands(out);
}

}  // namespace guard::scan
