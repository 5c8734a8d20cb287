#include <map>

#include "base/budget.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "cli/command_line.h"
#include "config/load.h"
#include "machine/disk_world.h"
#include "policy/markers.h"
#include "report/diagnostics.h"
#include "store/past_commands.h"
#include "store/redaction.h"

namespace guard {
namespace {

constexpr size_t kMaxFileBytes = size_t{1} << 30;
constexpr size_t kMaxShownBytes = 200;

constexpr Flag kFlags[] = {kFormatFlag, {"cwd", "DIR", "Judge every command as if run in this folder"}};

class Simulation {
 public:
  explicit Simulation(const CommandLine& line)
      : fallback_cwd_(normalize_path(join_path(current_directory(), line.value("cwd", ".")))),
        forces_cwd_(line.has("cwd")) {}

  // Null for a command that is plainly allowed.
  Json replay(const PastCommand& past) {
    const bool has_own_cwd = !forces_cwd_ && past.cwd.starts_with('/') && world_.kind(past.cwd) == FileKind::kDirectory;
    const std::string& cwd = has_own_cwd ? past.cwd : fallback_cwd_;
    if (!policies_.contains(cwd)) policies_.emplace(cwd, load_valid_policy(cwd));
    const auto [analysis, decision] = judge(past.command, cwd, policies_.at(cwd), world_);
    const std::string_view verdict = name_of(decision.verdict());
    ++counts[static_cast<size_t>(decision.verdict())];
    const bool has_changed = !past.verdict.empty() && past.verdict != verdict;
    if (decision.verdict() == Verdict::kAllow && !has_changed && !depends_on_snapshot(decision)) return {};

    Json result =
        Json::object({{"line", past.line}, {"command", redact(past.command, kMaxCommandBytes)}, {"verdict", verdict}});
    if (decision.verdict() != Verdict::kAllow) result.set("ruleId", analysis.findings[decision.primary()].rule.id);
    if (has_changed) result.set("was", past.verdict);
    if (depends_on_snapshot(decision)) result.set("needsSnapshot", true);
    return result;
  }

  size_t counts[std::size(kNames<Verdict>)] = {};

 private:
  DiskWorld world_;
  std::string fallback_cwd_;
  bool forces_cwd_;
  std::map<std::string, Policy> policies_;
};

std::string render_result(const Json& result, const Style& style) {
  const Verdict verdict = from_name<Verdict>(result["verdict"].text()).value_or(Verdict::kAllow);
  return cat(padded(result["line"].dump() + ':', 7), style.paint(color_of(verdict), padded(name_of(verdict), 8)),
             padded(printable(result["ruleId"].text()), 30), "  ",
             printable(abbreviate(result["command"].text(), kMaxShownBytes)),
             result.has("was") ? cat("  [was ", printable(result["was"].text()), ']') : "",
             result.has("needsSnapshot") ? "  [ask, unless a snapshot can hold the work]" : "", '\n');
}

void print_totals(const Json& report) {
  std::vector<std::string> counts;
  for (const auto& [name, count] : report["verdicts"].members()) counts.push_back(cat(count.whole_number(), ' ', name));
  const int64_t skipped = report["skipped"].whole_number();
  print(cat(counted(report["commands"].whole_number(), "command"), " in this ", report["kind"].text(), ": ",
            join(counts, ", "),
            skipped == 0 ? "" : cat("; ", counted(skipped, "damaged or shortened record"), " left out"), '\n'));
}

int run(const CommandLine& line) {
  if (line.operands.size() != 1) line.fail("give one file, or - for standard input");
  const std::string& path = line.operands.front();
  const PastCommands past = read_past_commands(read_input(path, kMaxFileBytes));
  if (past.commands.empty() && past.skipped > 0)
    throw Error(ErrorCode::kInvalidJson, "it holds no record that can be replayed", path);
  Simulation simulation(line);
  // Results are kept as JSON, which takes far more memory than text, only on request.
  const Style style = Style::of_stdout();
  Json results = Json::array();
  std::string listing;
  for (const PastCommand& command : past.commands) {
    const Json result = simulation.replay(command);
    if (result.is_null()) continue;
    if (line.wants_json()) {
      results.push(result);
    } else {
      listing += render_result(result, style);
    }
  }
  print(listing);

  Json verdicts = Json::object();
  size_t stops = 0;
  for (size_t i = 0; i < std::size(simulation.counts); ++i) {
    verdicts.set(kNames<Verdict>[i], simulation.counts[i]);
    if (is_stop(static_cast<Verdict>(i))) stops += simulation.counts[i];
  }
  (line.wants_json() ? print_json : print_totals)(Json::object({{"kind", past.kind},
                                                                {"commands", past.commands.size()},
                                                                {"skipped", past.skipped},
                                                                {"verdicts", verdicts},
                                                                {"results", results}}));
  return stops > 0 ? kExitStopped : kExitClean;
}

}  // namespace

extern const Command kSimulateCommand = {
    .name = "simulate",
    .operands = "FILE",
    .summary = "Show what the present policy would say to past commands",
    .flags = kFlags,
    .run = run,
    .details =
        "FILE is a bash, zsh or fish history, an export by `guard history --format json` or `jsonl`, or a Claude Code\n"
        "transcript; - is standard input. Nothing is run or recorded.",
};

}  // namespace guard
