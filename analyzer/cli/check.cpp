#include "base/budget.h"
#include "base/paths.h"
#include "base/strings.h"
#include "checks/run.h"
#include "cli/file_options.h"
#include "config/load.h"
#include "gate/layers.h"
#include "judge/consult.h"
#include "machine/disk_world.h"
#include "report/terminal.h"
#include "scan/git_changes.h"
#include "store/history.h"
#include "store/log.h"

namespace guard {
namespace {

using checks::Outcome;
using checks::Result;

constexpr Flag kFlags[] = {
    kFormatFlag,
    {"file", "FILE", "Check this file; the same as naming it"},
    {"diff", "REV", "Check the files that differ from this revision"},
    {"staged", "", "Run the pre-commit checks on the staged files, as they are in the index"},
    {"on", "write|pre-commit", "Run only the checks for this event"},
    {"only", "ID", "Run only this check; may be repeated"},
    {"quiet", "", "Print only what did not pass", 'q'},
};

std::vector<CheckSetting> chosen_checks(const CommandLine& line, CheckEvent event, std::vector<CheckSetting> all) {
  const std::vector<std::string> ids = line.values("only");
  for (const std::string& id : ids) {
    if (std::none_of(all.begin(), all.end(), [&](const CheckSetting& check) { return check.id == id; })) {
      line.fail(cat("there is no check `", id, "`; `guard config` lists them"));
    }
  }
  std::erase_if(all, [&](const CheckSetting& check) {
    return !check.events.has(event) || (!ids.empty() && std::count(ids.begin(), ids.end(), check.id) == 0);
  });
  return all;
}

std::vector<checks::File> files_of(const CommandLine& line, const std::string& cwd) {
  std::vector<std::string> paths = line.values("file");
  paths.insert(paths.end(), line.operands.begin(), line.operands.end());
  const std::string root = project_root(cwd);
  std::vector<checks::File> files;
  for (const scan::Target& target : chosen_targets(line, paths, root, root)) {
    const std::string path = join_path(cwd, target.path);
    if (!target.failure.empty()) throw Error(ErrorCode::kUnreadableFile, target.failure, target.path);
    if (target.is_named && DiskWorld().kind(path) == FileKind::kMissing) {
      throw Error(ErrorCode::kUnreadableFile, "there is no such file", target.path);
    }
    files.push_back({path, [name = target.path, is_staged = line.has("staged")] {
                       return is_staged ? scan::staged_content(name, kMaxPayloadBytes)
                                        : read_file(name, kMaxPayloadBytes);
                     }});
  }
  return files;
}

void record(const std::vector<Result>& results, CheckEvent event, const std::string& cwd, const Policy& policy) try {
  const Subject subject{std::string(name_of(event)), cwd, "guard check", true};
  Judgment judgment;
  judgment.analysis.sources.push_back({.kind = Source::Kind::kOriginal, .text = Text(subject.text)});
  Layers layers;
  layers.add_check_results(results, judgment);
  Json entry = judgment_record(subject, judgment);
  layers.add_to_record(entry);
  append_record(kHistoryLog, entry, policy.history.max_bytes);
} catch (const Error&) {
  // A failure to keep history never changes a result.
}

void print_results(const std::vector<Result>& results, bool is_quiet) {
  size_t counts[std::size(kNames<Outcome>)] = {};
  for (const Result& result : results) {
    ++counts[static_cast<size_t>(result.outcome)];
    if (!result.objects()) continue;
    print(cat(Style::of_stdout().paint(Color::kRed, result.summary()), result.quoted_output(), '\n'));
  }
  std::vector<std::string> parts;
  for (size_t at = 0; at < std::size(counts); ++at) {
    if (counts[at] > 0) parts.push_back(cat(counts[at], ' ', kNames<Outcome>[at]));
  }
  if (!is_quiet) print(parts.empty() ? "No check applies; `guard config` lists them.\n" : join(parts, ", ") + ".\n");
}

int exit_code_for(const std::vector<Result>& results) {
  Outcome worst = Outcome::kPassed;
  for (const Result& result : results) worst = std::max(worst, result.outcome);
  return worst > Outcome::kFailed ? kExitError : worst == Outcome::kFailed ? kExitStopped : kExitClean;
}

int run(const CommandLine& line) {
  const std::string cwd = working_folder();
  const Policy policy = load_valid_policy(cwd);
  opinion::withhold_key(policy.judge);
  const CheckEvent event = from_name<CheckEvent>(line.value("on"))
                               .value_or(line.has("staged") ? CheckEvent::kPreCommit : CheckEvent::kManual);
  const std::vector<CheckSetting> chosen = chosen_checks(line, event, policy.checks);
  const std::vector<Result> results =
      chosen.empty() ? std::vector<Result>() : checks::run_checks(chosen, event, files_of(line, cwd));
  if (!results.empty() && policy.history.is_enabled) record(results, event, cwd, policy);

  const int status = exit_code_for(results);
  if (line.wants_json()) {
    Json list = Json::array();
    for (const Result& result : results) list.push(result.as_json());
    print_json(Json::object({{"ok", status == kExitClean}, {"results", list}}));
  } else {
    print_results(results, line.has("quiet"));
  }
  return status;
}

}  // namespace

extern const Command kCheckCommand = {
    .name = "check",
    .operands = "[PATH...]",
    .summary = "Run the policy's own checks on files",
    .flags = kFlags,
    .run = run,
    .details =
        "Each PATH is a file or a folder; the whole repository by default. Folders honour .gitignore.\n"
        "Exits 1 when a check fails, and 2 when one cannot run or is not trusted.",
};

}  // namespace guard
