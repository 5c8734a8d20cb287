#include <cstdlib>
#include <filesystem>

#include "base/budget.h"
#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/process.h"
#include "base/unicode.h"
#include "hooks/doctor/checks.h"
#include "hooks/install/installer.h"
#include "hooks/install/program.h"
#include "hooks/install/registrations.h"
#include "hooks/json_keys.h"
#include "hooks/protocols.h"
#include "machine/disk_world.h"

namespace guard {
namespace {

// These are only ever sent as data.
constexpr std::string_view kHarmlessCommand = "true";
constexpr std::string_view kDestructiveCommand = "git reset --hard && git stash clear";

constexpr std::chrono::seconds kProbeTimeout{20};
constexpr size_t kMaxQuotedBytes = 200;

// Takes the probes' history and allow-once codes, which are not the user's.
class ScratchFolder {
 public:
  ScratchFolder() {
    const std::string_view temp = environment_value("TMPDIR");
    path_ = join_path(temp.starts_with('/') ? temp : "/tmp", "guard-doctor-XXXXXX");
    if (mkdtemp(path_.data()) == nullptr) throw Error::from_errno(ErrorCode::kUnwritableFile, "create", path_);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_;
};

// What is wrong with the program's answer, or empty.
std::string probe(const std::string& program, Agent agent, std::string_view command, Verdict expected) {
  const ScratchFolder scratch;
  const std::string payload = replace_all(registration_of(agent).probe, "%", Json(command).dump());
  const ProcessResult result = run_process({.argv = {"/bin/sh", "-c", hook_command(program)},
                                            .environment = {"XDG_STATE_HOME=" + scratch.path()},
                                            .input = payload,
                                            .timeout = kProbeTimeout});
  if (result.timed_out) return "does not answer";
  if (result.status != 0) {
    return cat("exits with ", result.status, ": ", abbreviate(trim(result.errors), kMaxQuotedBytes));
  }
  const Replies& replies = protocol_of(Json::parse(payload)).replies;
  if (expected == Verdict::kAllow) return trim(result.output) == replies.abstain ? "" : cat("stops `", command, '`');
  const bool refuses = result.output.starts_with(replies.deny.substr(0, replies.deny.find('%')));
  return refuses ? "" : cat("does not refuse `", command, '`');
}

class AgentDoctor {
 public:
  AgentDoctor(Agent agent, const std::string& project, std::vector<Check>& checks)
      : agent_(agent), registration_(registration_of(agent)), project_(project), checks_(checks) {}

  void run() {
    const size_t earlier = checks_.size();
    check_files("", user_hook_files(agent_, DiskWorld()));
    if (project_ != environment_value("HOME")) check_files(project_, project_hook_files(agent_, project_));
    if (checks_.size() == earlier && is_present(agent_)) {
      report(Health::kFault, "it is on this machine, and has no hook", cat("Run `", install_command(""), "`."));
    }
  }

 private:
  void report(Health health, std::string detail, std::string fix) {
    checks_.push_back({std::string(name_of(agent_)), health, std::move(detail), std::move(fix)});
  }

  [[nodiscard]] std::string install_command(const std::string& project) const {
    return cat("guard install --agent ", name_of(agent_), project.empty() ? "" : " --project");
  }

  void check_files(const std::string& project, const std::vector<std::string>& files) {
    for (const std::string& file : files) {
      std::optional<Site> site = site_of(agent_, project);
      // A hook may have been registered by hand in one of the agent's other JSON files.
      if (!site || (file != files.front() && !file.ends_with(".json"))) continue;
      if (!site->settings.empty()) site->settings = file;
      try {
        check_off_switch(site->settings);
        for (const std::string& program : registered_programs(*site)) check_program(program, *site, file, project);
      } catch (const Error& error) {
        report(Health::kFault, error.describe(), cat("Repair that, then run `", install_command(project), "`."));
      }
    }
  }

  void check_off_switch(const std::string& file) {
    if (registration_.off_switch.empty()) return;
    const std::vector<std::string_view> setting = split(registration_.off_switch, "=");
    const std::string text = read_file_if_present(file, kMaxPayloadBytes).value_or("");
    if (at_path(registration_.format->read(without_bom(text), file), setting[0]).dump() != setting[1]) return;
    report(Health::kFault, cat(file, " turns every hook off"), cat("Remove `", setting[0], "` from it."));
  }

  void check_program(const std::string& program, const Site& site, const std::string& file,
                     const std::string& project) {
    const std::string subject = cat('`', hook_command(program), "` in ", file, ' ');
    const std::string reinstall = cat("Run `", install_command(project), "`.");
    if (const std::string_view obstacle = obstacle_in(site); !obstacle.empty()) {
      return report(Health::kFault, subject + "never runs, since the agent cannot read that file",
                    cat("Remove its ", obstacle, '.'));
    }
    const std::string path = contains(program, '/') ? program : find_on_path(program);
    const bool is_own = is_own_program(path);
    // A cloned repository's settings can name anything, including a program of its own.
    if (!is_own && !project.empty() && (!path.starts_with('/') || DiskWorld().kind(path) != FileKind::kMissing)) {
      return report(Health::kWarning, subject + "is another program than this guard, so it was not run", reinstall);
    }
    std::string fault = probe(program, agent_, kHarmlessCommand, Verdict::kAllow);
    if (fault.empty()) fault = probe(program, agent_, kDestructiveCommand, Verdict::kBlock);
    if (!fault.empty()) {
      return report(Health::kFault, subject + fault,
                    is_own ? "See what `guard config` shows, and that GUARD_BYPASS is not set." : reinstall);
    }
    if (!program.starts_with('/')) return report(Health::kWarning, subject + "depends on the agent's PATH", reinstall);
    if (!is_own) return report(Health::kWarning, subject + "works, but is another copy of guard", reinstall);
    if (!install(site, program, true).empty()) {
      return report(Health::kWarning, subject + "works, but is not what this version installs", reinstall);
    }
    report(Health::kOk, subject + "refuses a destructive command", std::string(registration_.next_step));
  }

  Agent agent_;
  const Registration& registration_;
  const std::string& project_;
  std::vector<Check>& checks_;
};

}  // namespace

std::vector<Check> check_agents() {
  const std::string project = current_project();
  std::vector<Check> checks;
  for (const Agent agent : all_agents()) {
    // Its file is Copilot CLI's too, and says nothing about whether it is in use.
    if (agent != Agent::kVsCode || is_present(agent)) AgentDoctor(agent, project, checks).run();
  }
  if (checks.empty()) {
    checks.push_back({"agents", Health::kFault, "no agent was found", "Run `guard install --agent NAME`."});
  }
  return checks;
}

}  // namespace guard
