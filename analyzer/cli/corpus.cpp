#include "base/files.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "catalog/find_files.h"
#include "cli/command_line.h"
#include "config/load.h"
#include "machine/disk_world.h"
#include "model/memory_world.h"
#include "policy/decide.h"
#include "policy/examples.h"
#include "report/terminal.h"

namespace guard {
namespace {

constexpr size_t kMaxCorpusBytes = size_t{1} << 30;

constexpr Flag kFlags[] = {kFormatFlag, {"no-examples", "", "Leave out the rules' own examples"}};

struct Tally {
  size_t cases = 0;
  size_t examples = 0;
  std::vector<Mismatch> mismatches;
};

std::optional<Mismatch> check_case(const Json& labelled, const Policy& policy, const World& world) {
  const std::string expect = to_lower(trim(labelled["expect"].text()));
  const std::optional<Verdict> exact = from_name<Verdict>(to_lower(trim(labelled["verdict"].text())));
  if (!labelled["command"].is_string()) throw Error(ErrorCode::kInvalidJson, "the case has no `command`");
  if (!labelled["rule"].is_null() && !labelled["rule"].is_string())
    throw Error(ErrorCode::kInvalidJson, "`rule` must be one rule's ID");
  if (labelled.has("verdict") && !exact)
    throw Error(ErrorCode::kInvalidJson, "`verdict` must be allow, warn, ask, revise or block");
  if (!is_one_of(expect, {"stop", "pass"}) && (labelled.has("expect") || !exact)) {
    throw Error(ErrorCode::kInvalidJson, R"(`expect` must be "stop" or "pass")");
  }

  const std::string_view command = labelled["command"].text();
  const auto [analysis, decision] = judge(command, MemoryWorld::kProject, policy, world);
  const Verdict verdict = decision.verdict();
  const bool must_stop = expect.empty() ? is_stop(*exact) : expect == "stop";
  const std::string_view rule = labelled["rule"].text();
  const bool has_rule = rule.empty() || std::any_of(analysis.findings.begin(), analysis.findings.end(),
                                                    [rule](auto& each) { return each.rule.id == rule; });
  if (must_stop == is_stop(verdict) && exact.value_or(verdict) == verdict && has_rule) return std::nullopt;

  const auto by = [](std::string_view id) { return id.empty() ? "" : cat(" by ", id); };
  return Mismatch{must_stop == is_stop(verdict) ? Mismatch::Kind::kWrongAnswer
                  : must_stop                   ? Mismatch::Kind::kMiss
                                                : Mismatch::Kind::kFalseStop,
                  std::string(command),
                  cat("expected ", exact ? name_of(*exact) : expect, by(rule), ", got ", name_of(verdict),
                      by(verdict == Verdict::kAllow ? "" : analysis.findings[decision.primary()].rule.id))};
}

void check_file(const std::string& path, const Policy& policy, Tally& tally) {
  const MemoryWorld world;
  const std::string text = read_input(path, kMaxCorpusBytes);
  int number = 0;
  any_part(without_bom(text), contains(text, '\n') ? '\n' : '\r', [&](std::string_view line) {
    ++number;
    if (trim(line).empty()) return false;
    ++tally.cases;
    try {
      if (std::optional<Mismatch> mismatch = check_case(Json::parse(line), policy, world)) {
        mismatch->file = path;
        mismatch->line = number;
        tally.mismatches.push_back(std::move(*mismatch));
      }
    } catch (const Error& error) {
      throw Error(error.code, error.what(), path, number);
    }
    return false;
  });
}

void print_tally(const Tally& tally, bool as_json) {
  const Style style = Style::of_stdout();
  Json failures = Json::array();
  size_t counts[3] = {};
  for (const Mismatch& each : tally.mismatches) {
    ++counts[static_cast<int>(each.kind)];
    if (as_json) {
      failures.push(Json::object({{"kind", name_of(each.kind)},
                                  {"file", each.file},
                                  {"line", each.line},
                                  {"command", each.command},
                                  {"cause", each.cause}}));
      continue;
    }
    print(cat(printable(each.file), ':', each.line, ": ", style.paint(Color::kRed, name_of(each.kind)), ": ",
              printable(each.cause), "\n    ", printable(abbreviate(each.command, 300)), '\n'));
  }
  if (as_json) {
    return print_json(Json::object({{"cases", tally.cases},
                                    {"examples", tally.examples},
                                    {"misses", counts[0]},
                                    {"falseStops", counts[1]},
                                    {"wrongAnswers", counts[2]},
                                    {"failures", failures}}));
  }
  print(cat(counted(tally.cases, "case"), " and ", counted(tally.examples, "rule example"), ": ", counts[0],
            " missed, ", counted(counts[1], "false stop"), ", ", counted(counts[2], "wrong answer"), '\n'));
}

int run(const CommandLine& line) {
  std::vector<std::string> files;
  for (const std::string& path : line.operands) {
    const std::vector<std::string> found = find_files(path, {".jsonl"});
    if (found.empty()) throw Error(ErrorCode::kUnreadableFile, "there is no .jsonl file in this folder", path);
    files.insert(files.end(), found.begin(), found.end());
  }
  if (line.operands.empty() && DiskWorld().kind("corpus") == FileKind::kDirectory)
    files = find_files("corpus", {".jsonl"});

  // Users' packs count, but not their settings, so that a corpus gives the same result on every machine.
  Policy policy = default_policy();
  policy.catalog = load_valid_policy(current_directory()).catalog;
  Tally tally;
  for (const std::string& file : files) check_file(file, policy, tally);
  for (const RuleRef& rule : line.has("no-examples") ? std::vector<RuleRef>() : policy.catalog.rules()) {
    tally.examples += rule.examples().size();
    for (Mismatch& mismatch : check_examples(rule, policy.catalog)) tally.mismatches.push_back(std::move(mismatch));
  }
  print_tally(tally, line.wants_json());
  return tally.mismatches.empty() ? kExitClean : kExitStopped;
}

}  // namespace

extern const Command kCorpusCommand = {
    .name = "corpus",
    .operands = "[PATH...]",
    .summary = "Check labelled commands and every rule's examples",
    .flags = kFlags,
    .run = run,
    .details =
        "Each PATH is a JSON Lines file or a folder of them; ./corpus by default. A line holds \"command\" and\n"
        "\"expect\" (stop or pass), and may hold the exact \"verdict\" and the \"rule\" that must match.",
};

}  // namespace guard
