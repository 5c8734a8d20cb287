#include "hooks/hook.h"

#include "cli/command_line.h"
#include "hooks/skill.h"

namespace guard {
namespace {

constexpr Flag kFlags[] = {
    {"agent", "auto|plain", "plain: read a bare command, and refuse with exit code 2 and one line on stderr"},
    {"shell", "bash|powershell|cmd", "The language of the command, with --agent plain"},
    {"skill", "NAME", "Apply only the pack workflow.NAME, and refuse with exit code 2"},
};

int run(const CommandLine& line) {
  const bool is_plain = line.value("agent") == "plain";
  if (is_plain && line.has("skill")) line.fail("--skill reads a payload, so it does not go with --agent plain");
  if (!is_plain && line.has("shell")) line.fail("--shell needs --agent plain");
  if (is_plain) return run_plain_hook(from_name<Language>(line.value("shell")).value_or(Language::kBash));
  return line.has("skill") ? run_skill_hook(line.value("skill")) : run_hook();
}

}  // namespace

extern const Command kHookCommand = {
    .name = "hook",
    .summary = "Judge an agent's tool call: the payload on stdin, the reply on stdout",
    .flags = kFlags,
    .run = run,
    .details = "The payload tells which agent is calling. `guard install` registers this command with your agents.",
};

}  // namespace guard
