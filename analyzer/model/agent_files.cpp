#include "model/agent_files.h"

#include "base/paths.h"
#include "base/strings.h"

namespace guard {
namespace {

// Lists are separated by spaces.
struct Places {
  std::string_view variable;        // moves the folder
  std::string_view under_variable;  // the folder, from the variable's value
  std::string_view under_home;
  std::string_view user_files;
  std::string_view project_files;
  std::string_view system_files;
};

// In the order of Agent.
constexpr Places kPlaces[] = {
    {"CLAUDE_CONFIG_DIR", "", ".claude", "settings.json", ".claude/settings.json .claude/settings.local.json",
     "/etc/claude-code/managed-settings.json"},
    {"CODEX_HOME", "", ".codex", "hooks.json config.toml", ".codex/hooks.json .codex/config.toml"},
    {"GEMINI_CLI_HOME", ".gemini", ".gemini", "settings.json", ".gemini/settings.json",
     "/etc/gemini-cli/settings.json"},
    {"COPILOT_HOME", "", ".copilot", "hooks/guard.json settings.json",
     ".github/hooks/guard.json .github/copilot/settings.json .github/copilot/settings.local.json"},
    // VS Code reads Copilot CLI's files.
    {"", "", ".vscode", "../.copilot/hooks/guard.json", ".github/hooks/guard.json"},
    {"", "", ".cursor", "hooks.json", ".cursor/hooks.json"},
    {"XDG_CONFIG_HOME", "crush", ".config/crush", "crush.json crushrc", "crush.json .crush.json crushrc .crushrc"},
    {"HERMES_HOME", "", ".hermes", "config.yaml"},
    {"", "", ".grok", "hooks/guard.json config.toml", ".grok/hooks/guard.json"},
    {"", "", ".gemini/antigravity-cli", "../config/hooks.json", ".agents/hooks.json"},
    {"XDG_CONFIG_HOME", "opencode", ".config/opencode", "plugins/guard.js", ".opencode/plugins/guard.js"},
    {"", "", ".pi/agent", "extensions/guard.js", ".pi/extensions/guard.js"},
    {"", "", ".omp/agent", "extensions/guard.js", ".omp/extensions/guard.js"},
    {"DSH_HOME", "", ".dsh", "cordis.patch.yml guard.mjs"},
};
static_assert(std::size(kPlaces) == std::size(kNames<Agent>));

const Places& places_of(Agent agent) { return kPlaces[static_cast<size_t>(agent)]; }

std::vector<std::string> files_in(std::string_view directory, std::string_view names) {
  std::vector<std::string> paths;
  if (directory.empty()) return paths;
  for (const std::string_view name : split(names, " ")) paths.push_back(normalize_path(join_path(directory, name)));
  return paths;
}

}  // namespace

std::vector<Agent> all_agents() {
  std::vector<Agent> agents;
  for (size_t i = 0; i < std::size(kPlaces); ++i) agents.push_back(static_cast<Agent>(i));
  return agents;
}

std::string agent_directory(Agent agent, const World& world) {
  const Places& places = places_of(agent);
  const std::string moved = places.variable.empty() ? "" : world.variable(places.variable).value_or("");
  if (moved.starts_with('/')) return normalize_path(cat(moved, '/', places.under_variable));
  const std::string home = world.variable("HOME").value_or("");
  return home.starts_with('/') ? normalize_path(cat(home, '/', places.under_home)) : "";
}

std::vector<std::string> user_hook_files(Agent agent, const World& world) {
  return files_in(agent_directory(agent, world), places_of(agent).user_files);
}

std::vector<std::string> project_hook_files(Agent agent, std::string_view project) {
  return files_in(project, places_of(agent).project_files);
}

std::vector<std::string> all_hook_files(const World& world, std::string_view project) {
  std::vector<std::string> paths;
  for (const Agent agent : all_agents()) {
    for (const std::vector<std::string>& files : {user_hook_files(agent, world), project_hook_files(agent, project),
                                                  files_in("/", places_of(agent).system_files)}) {
      paths.insert(paths.end(), files.begin(), files.end());
    }
  }
  return paths;
}

}  // namespace guard
