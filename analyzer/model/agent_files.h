#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/names.h"
#include "model/world.h"

// Where each agent registers its hooks: what `guard install` writes, and what an agent must not undo.
namespace guard {

enum class Agent : uint8_t {
  kClaudeCode,
  kCodex,
  kGemini,
  kCopilot,
  kVsCode,
  kCursor,
  kCrush,
  kHermes,
  kGrok,
  kAntigravity,
  kOpenCode,
  kPi,
  kOmp,
  kDsh,
};
template <>
inline constexpr std::string_view kNames<Agent>[] = {"claude-code", "codex", "gemini-cli", "copilot-cli", "vscode",
                                                     "cursor",      "crush", "hermes",     "grok",        "antigravity",
                                                     "opencode",    "pi",    "omp",        "dsh"};

std::vector<Agent> all_agents();

// The agent's own folder in the user's home, or wherever its variable moves it. Empty without a home.
std::string agent_directory(Agent agent, const World& world);

// Absolute paths, of which `guard install` writes the first. The others can also register a hook, or turn hooks off.
// A file that is guard's alone has a name that starts with `guard.`; the rest hold other settings too.
std::vector<std::string> user_hook_files(Agent agent, const World& world);
std::vector<std::string> project_hook_files(Agent agent, std::string_view project);

// Those of every agent, with the administrator's. `project` may be empty.
std::vector<std::string> all_hook_files(const World& world, std::string_view project);

}  // namespace guard
