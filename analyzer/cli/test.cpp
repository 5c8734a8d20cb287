// `guard test` and `guard explain`.

#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "cli/command_line.h"
#include "config/load.h"
#include "machine/disk_world.h"
#include "policy/markers.h"
#include "report/allowances.h"
#include "report/diagnostics.h"
#include "report/model_json.h"

namespace guard {
namespace {

constexpr size_t kMaxShown = 50;

constexpr Flag kFlags[] = {kFormatFlag, {"cwd", "DIR", "Judge it as if run in this folder"}};

std::string as_text(const Judgment& judgment, const std::vector<Allowance>& allowances, bool explains) {
  const auto& [analysis, decision] = judgment;
  const Style style = Style::of_stdout();
  const int primary = decision.primary();
  Locator locator(analysis);
  std::string out;
  size_t left_out = 0;
  for (size_t i = 0; i < analysis.findings.size(); ++i) {
    if (i >= kMaxShown && !explains && static_cast<int>(i) != primary) {
      ++left_out;
      continue;
    }
    out += render_finding(locator, analysis.findings[i], decision.rulings[i], explains, style) + '\n';
  }
  if (left_out > 0) out += cat("And ", left_out, " more; `guard explain` lists them.\n\n");
  for (const Allowance& each :
       std::span(allowances).first(std::min(allowances.size(), explains ? SIZE_MAX : kMaxShown))) {
    out += cat(style.paint(Color::kGreen, each.kind), ": ", printable(each.why), '\n',
               render_span(locator, each.span, Color::kGreen, style), '\n');
  }
  if (explains) {
    const std::string invocations = render_invocations(analysis, style);
    out +=
        cat(style.paint(Color::kBold, "It would run:"), invocations.empty() ? " nothing\n" : '\n' + invocations, '\n');
  }
  if (!decision.note.empty()) out += cat(decision.note, "\n\n");
  const Verdict verdict = decision.verdict();
  std::string cause = analysis.findings.empty() ? "no rule matches what would run" : "no finding stops it";
  if (verdict != Verdict::kAllow) cause = analysis.findings[primary].rule.id;
  if (depends_on_snapshot(decision)) cause += ", if a snapshot can hold the work at risk; otherwise the hook asks";
  return cat(out, "verdict: ", style.paint(color_of(verdict), name_of(verdict)), " (", cause, ")\n");
}

int run(const CommandLine& line, bool explains) {
  const std::string cwd = normalize_path(join_path(current_directory(), line.value("cwd", ".")));
  const Policy policy = load_policy(cwd);
  const DiskWorld world;
  const Judgment judgment = judge(line.command_text(), cwd, policy, world);
  const bool stops = is_stop(judgment.decision.verdict());
  const std::vector<Allowance> allowances =
      explains || !stops ? find_allowances(judgment.analysis, policy, world) : std::vector<Allowance>();
  if (line.wants_json()) {
    print_json(explanation_json(judgment, allowances, explains));
  } else {
    print(as_text(judgment, allowances, explains));
  }
  return stops ? kExitStopped : kExitClean;
}

constexpr std::string_view kDetails = "CMD is one shell command in quotes, or - for standard input. It is never run.";

}  // namespace

extern const Command kTestCommand = {
    .name = "test",
    .operands = "CMD",
    .summary = "Give the verdict on a command",
    .flags = kFlags,
    .run = [](const CommandLine& line) { return run(line, false); },
    .details = kDetails,
};

extern const Command kExplainCommand = {
    .name = "explain",
    .operands = "CMD",
    .summary = "Give the verdict with its whole reasoning",
    .flags = kFlags,
    .run = [](const CommandLine& line) { return run(line, true); },
    .details = kDetails,
};

}  // namespace guard
