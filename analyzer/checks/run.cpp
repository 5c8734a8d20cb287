#include "checks/run.h"

#include "base/directories.h"
#include "base/error.h"
#include "base/paths.h"
#include "base/process.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "checks/janitor.h"
#include "machine/disk_world.h"
#include "scan/ignore.h"

namespace guard::checks {
namespace {

constexpr int kLastFailureStatus = 125;
constexpr size_t kMaxOutputBytes = 8 << 10;
constexpr size_t kMaxListBytes = 64 << 10;  // Linux takes 128 KiB in one variable, and a copy's name is longer

struct Content {
  std::string path;
  std::string text;
};

bool disables(std::string_view content, std::string_view id) {
  constexpr std::string_view kDirective = "guard-disable:";
  return contains(content, kDirective) && any_part(content, '\n', [&](std::string_view line) {
           const size_t at = line.find(kDirective);
           if (at == std::string_view::npos) return false;
           const std::string ids = replace_all(replace_all(line.substr(at + kDirective.size()), ", ", ","), "\r", "");
           const std::string_view list = trim(ids);
           return has_part(list.substr(0, list.find_first_of(" \t\"*")), ',', id);
         });
}

std::string cause_of(const ProcessResult& step) {
  if (step.timed_out) return "it ran out of time";
  if (step.status > 128) return cat("signal ", step.status - 128, " ended it");
  return cat(step.status > kLastFailureStatus ? "a command could not be run, " : "", "exit code ", step.status);
}

class CheckRun {
 public:
  CheckRun(const CheckSetting& check, CheckEvent event, Clock::time_point deadline, std::vector<Result>& results)
      : check_(check), event_(event), deadline_(deadline), results_(results), script_(join(check.steps, "\n")) {}

  void run_on(const std::vector<File>& files) {
    scan::IgnoreRules patterns;
    patterns.add(check_.root, check_.files);
    Result untrusted = new_result(Outcome::kUntrusted, "its policy file is not trusted; `guard trust` reviews it");
    for (const File& file : files) {
      // A link counts under its own name, and under that of the file that it leads to.
      std::string path = DiskWorld().resolve(file.path, false).value_or(file.path);
      if (!patterns.covers(path)) path = DiskWorld().real_path(path);
      if (!patterns.covers(path)) continue;
      check_.is_trusted ? add(path, file) : untrusted.files.push_back(from_root(path));
    }
    run_batch();
    if (!untrusted.files.empty()) results_.push_back(std::move(untrusted));
  }

 private:
  [[nodiscard]] bool names_list() const { return contains(script_, "GUARD_FILES"); }
  [[nodiscard]] bool names_copy() const { return contains(script_, "GUARD_TMPFILE"); }

  // A check that is written for one file's content would misread several at once.
  [[nodiscard]] bool takes_one_file() const {
    return event_ == CheckEvent::kWrite || names_copy() ||
           contains(replace_all(script_, "GUARD_FILES", ""), "GUARD_FILE") ||
           (check_.events.has(CheckEvent::kWrite) && !names_list());
  }

  [[nodiscard]] std::string from_root(std::string_view path) const {
    return std::string(trim(path.substr(check_.root.size()), "/"));
  }

  [[nodiscard]] Result new_result(Outcome outcome, std::string cause = {}, std::vector<std::string> files = {}) const {
    return {"check:" + check_.id, std::move(files), outcome, std::move(cause)};
  }

  void add(const std::string& path, const File& file) try {
    std::string text = file.read();
    if (disables(text, check_.id)) return results_.push_back(new_result(Outcome::kDisabled, "", {from_root(path)}));
    if (names_list() && contains(path, '\n')) throw Error(ErrorCode::kUsage, "GUARD_FILES cannot hold a line break");
    batch_.push_back({path, std::move(text)});
    list_bytes_ += path.size();
    if (takes_one_file() || list_bytes_ > kMaxListBytes) run_batch();
  } catch (const Error& error) {
    results_.push_back(new_result(Outcome::kError, error.what(), {from_root(path)}));
  }

  void run_batch() {
    if (batch_.empty()) return;
    Result result = new_result(Outcome::kPassed);
    for (const Content& content : batch_) result.files.push_back(from_root(content.path));
    try {
      run_steps(result);
    } catch (const Error& error) {
      result.outcome = Outcome::kError;
      result.cause = error.what();
    }
    results_.push_back(std::move(result));
    batch_.clear();
    list_bytes_ = 0;
  }

  // A copy, where what is staged differs from the work tree.
  [[nodiscard]] std::string listed_path(const Content& content, const Janitor& janitor) const {
    const bool needs_copy = event_ == CheckEvent::kPreCommit && names_list() &&
                            DiskWorld().read(content.path, content.text.size() + 1) != content.text;
    return needs_copy ? janitor.copy_beside(content.path, content.text) : content.path;
  }

  [[nodiscard]] ProcessRequest prepare(const Janitor& janitor) const {
    ProcessRequest request{.directory = check_.root, .output_limit = kMaxOutputBytes + 1};
    std::vector<std::string> paths;
    for (const Content& content : batch_) {
      paths.push_back(listed_path(content, janitor));
      request.input += cat(request.input.empty() || request.input.ends_with('\n') ? "" : "\n", content.text);
    }
    const Content& first = batch_.front();
    request.environment = {
        "GUARD_FILES=" + join(paths, "\n"),
        takes_one_file() ? "GUARD_FILE=" + first.path : "GUARD_FILE",
        names_copy() ? "GUARD_TMPFILE=" + janitor.copy_beside(first.path, first.text) : "GUARD_TMPFILE",
        "GUARD_ROOT=" + check_.root,
        cat("GUARD_EVENT=", name_of(event_)),
        "GUARD_BIN=" + DiskWorld().link_target(kRunningProgram).value_or("guard")};
    return request;
  }

  void run_steps(Result& result) const {
    const Janitor janitor;
    ProcessRequest request = prepare(janitor);
    const Clock::time_point end = std::min(deadline_, Clock::now() + check_.timeout);
    for (const std::string& command : check_.steps) {
      request.timeout = std::chrono::ceil<std::chrono::milliseconds>(end - Clock::now());
      const ProcessResult step =
          request.timeout.count() > 0 ? janitor.run(command, request) : ProcessResult{.timed_out = true};
      if (step.status == 0 && !step.timed_out) continue;
      result.outcome = step.timed_out || step.status > kLastFailureStatus ? Outcome::kError : Outcome::kFailed;
      result.cause = cause_of(step);
      if (check_.steps.size() > 1) result.cause += cat(" in step ", &command - check_.steps.data() + 1);
      result.output = abbreviate(trim(cat(step.output, '\n', step.errors), "\r\n"), kMaxOutputBytes);
      return;
    }
  }

  const CheckSetting& check_;
  const CheckEvent event_;
  const Clock::time_point deadline_;
  std::vector<Result>& results_;
  const std::string script_;
  std::vector<Content> batch_;
  size_t list_bytes_ = 0;
};

}  // namespace

std::vector<Result> run_checks(const std::vector<CheckSetting>& checks, CheckEvent event,
                               const std::vector<File>& files, Clock::time_point deadline) {
  std::vector<Result> results;
  for (const CheckSetting& check : checks) {
    if (check.events.has(event)) CheckRun(check, event, deadline, results).run_on(files);
  }
  return results;
}

}  // namespace guard::checks
