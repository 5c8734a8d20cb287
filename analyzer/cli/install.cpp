// `guard install` and `guard uninstall`.

#include "base/strings.h"
#include "base/unicode.h"
#include "cli/command_line.h"
#include "hooks/install/diff.h"
#include "hooks/install/installer.h"
#include "hooks/install/program.h"
#include "hooks/install/registrations.h"
#include "hooks/pre_commit.h"
#include "report/model_json.h"
#include "report/terminal.h"

namespace guard {
namespace {

constexpr Flag kFlags[] = {
    {"agent", "NAME", "Only this agent; may be given several times"},
    {"project", "", "In this project's files, not in your home"},
    {"pre-commit", "", "Not an agent's hook, but this repository's git hook, which scans what is staged"},
    {"dry-run", "", "Show the changes as a diff, and make none", 'n'},
    kFormatFlag,
};

enum class Action : uint8_t { kInstall, kUninstall };

// What happened with one agent.
struct Outcome {
  Site site;
  std::vector<FileChange> changes;
  std::optional<Error> error;
};

Agent agent_named(const std::string& name, const CommandLine& line) {
  for (const Agent agent : all_agents()) {
    if (name == name_of(agent) || name == registration_of(agent).program) return agent;
  }
  line.fail(cat("unknown agent `", name, "`; the agents are ", join(kNames<Agent>, ", ")));
}

std::vector<Site> chosen_sites(const CommandLine& line, Action action) {
  const std::string project = line.has("project") ? current_project() : "";
  std::vector<Site> sites;
  for (const std::string& name : line.values("agent")) {
    const std::optional<Site> site = site_of(agent_named(name, line), project);
    if (!site) line.fail(project.empty() ? "HOME is not set" : cat(name, " has no hooks for one project"));
    sites.push_back(*site);
  }
  if (!sites.empty()) return sites;
  for (const Agent agent : all_agents()) {
    const std::optional<Site> site = site_of(agent, project);
    // Two agents may read one file.
    const auto shares_file = [&](const Site& other) {
      return other.settings == site->settings && other.plugin == site->plugin;
    };
    if (site && (action == Action::kUninstall || is_present(agent)) &&
        std::none_of(sites.begin(), sites.end(), shares_file)) {
      sites.push_back(*site);
    }
  }
  if (sites.empty()) line.fail(cat("no agent was found; name one with --agent: ", join(kNames<Agent>, ", ")));
  return sites;
}

const std::string& main_file(const Site& site) { return site.settings.empty() ? site.plugin : site.settings; }

std::string_view status_of(const Outcome& outcome, Action action) {
  if (outcome.error) return "failed";
  if (outcome.changes.empty()) return "unchanged";
  return action == Action::kInstall ? "installed" : "removed";
}

std::string next_step(const Outcome& outcome, Action action) {
  if (action == Action::kUninstall || outcome.error) return "";
  const std::string_view obstacle = obstacle_in(outcome.site);
  const std::string repair =
      obstacle.empty() ? ""
                       : cat("The agent cannot read this file, so no hook runs until you remove its ", obstacle, ". ");
  return std::string(trim(cat(repair, registration_of(outcome.site.agent).next_step)));
}

Json as_json(const Outcome& outcome, Action action) {
  std::string diff;
  for (const FileChange& change : outcome.changes) diff += unified_diff(change);
  Json json = Json::object({{"agent", name_of(outcome.site.agent)},
                            {"file", main_file(outcome.site)},
                            {"status", status_of(outcome, action)},
                            {"diff", diff},
                            {"next_step", next_step(outcome, action)}});
  return outcome.error ? json.set("error", error_json(*outcome.error)["error"]) : json;
}

void print_diff(const FileChange& change) {
  const std::string diff = unified_diff(change);
  for (const std::string_view line : split(diff, "\n")) {
    print(printable(replace_all(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)), "\t", "    ")) + '\n');
  }
}

void print_outcome(const Outcome& outcome, Action action, bool is_dry_run) {
  const std::string_view agent = name_of(outcome.site.agent);
  if (outcome.error) return print_error(*outcome.error, cat(" (", agent, " was left as it is)"));
  const std::string status =
      outcome.changes.empty() ? "already installed" : cat(is_dry_run ? "would be " : "", status_of(outcome, action));
  print(cat(agent, ": ", status, action == Action::kInstall ? " in " : " from ", printable(main_file(outcome.site)),
            '\n'));
  if (is_dry_run) std::for_each(outcome.changes.begin(), outcome.changes.end(), print_diff);
  if (!next_step(outcome, action).empty()) print(cat("  ", next_step(outcome, action), '\n'));
}

std::string closing_note(const CommandLine& line, Action action, const std::vector<Outcome>& outcomes) {
  if (outcomes.empty())
    return cat("guard is not installed ", line.has("project") ? "in this project" : "for you", ".\n");
  const bool has_changes =
      std::any_of(outcomes.begin(), outcomes.end(), [](auto& each) { return !each.changes.empty(); });
  if (action == Action::kUninstall || line.has("dry-run") || !has_changes) return "";
  return cat(line.has("project") ? "Agents run a project's hooks only once you trust the project. These files name "
                                   "guard by its path on this machine, so commit them only if that is everyone's.\n"
                                 : "",
             "Restart the agents that are running, then check with `guard doctor`.\n");
}

int run_for_git(const CommandLine& line, Action action) {
  if (line.has("agent")) line.fail("give --pre-commit or --agent, not both");
  const bool is_dry_run = line.has("dry-run");
  const std::string done =
      action == Action::kInstall ? install_pre_commit(own_program(), is_dry_run) : uninstall_pre_commit(is_dry_run);
  line.print_result(Json::object({{"dry_run", is_dry_run}, {"pre_commit", done}}), printable(done) + '\n');
  return kExitClean;
}

int run(const CommandLine& line, Action action) {
  if (line.has("pre-commit")) return run_for_git(line, action);
  const bool is_dry_run = line.has("dry-run");
  std::vector<Outcome> outcomes;
  int status = kExitClean;
  for (const Site& site : chosen_sites(line, action)) {
    Outcome outcome{site};
    try {
      outcome.changes =
          action == Action::kInstall ? install(site, own_program(), is_dry_run) : uninstall(site, is_dry_run);
    } catch (const Error& error) {
      outcome.error = error;
      status = kExitError;
    }
    if (action == Action::kInstall || outcome.error || !outcome.changes.empty()) outcomes.push_back(std::move(outcome));
  }
  if (line.wants_json()) {
    Json agents = Json::array();
    for (const Outcome& outcome : outcomes) agents.push(as_json(outcome, action));
    print_json(Json::object({{"dry_run", is_dry_run}, {"agents", agents}}));
  } else {
    for (const Outcome& outcome : outcomes) print_outcome(outcome, action, is_dry_run);
    print(closing_note(line, action, outcomes));
  }
  return status;
}

}  // namespace

extern const Command kInstallCommand = {
    .name = "install",
    .summary = "Register the hook with the agents on this machine",
    .flags = kFlags,
    .run = [](const CommandLine& line) { return run(line, Action::kInstall); },
    .details =
        "The agents are claude-code, codex, gemini-cli, copilot-cli, vscode, cursor, crush, hermes, grok,\n"
        "antigravity, opencode, pi, omp and dsh. Every other byte of their settings stays as it is.",
};

extern const Command kUninstallCommand = {
    .name = "uninstall",
    .summary = "Remove what `guard install` added",
    .flags = kFlags,
    .run = [](const CommandLine& line) { return run(line, Action::kUninstall); },
};

}  // namespace guard
