#include <sys/stat.h>

#include "base/files.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "cli/command_line.h"
#include "config/layer_edit.h"

namespace guard {
namespace {

constexpr Flag kFlags[] = {kFormatFlag, {"user", "", "Write your own policy file instead of the project's"}};

constexpr std::string_view kTemplate =
    R"(# The policy for guard. `guard validate` checks this file, and `guard config` shows what is in force.
# In a project, whatever loosens counts only after `guard trust`. To use a setting, take the # off its lines.
version: 1

## Files to read first, by paths from this one.
#extends: [../team-policy.yml]

## Packs by ID or dotted prefix; `guard packs` lists them.
#packs:
#  enabled: [strict_git]
#  disabled: [dns]

## allow, warn, ask, revise or block. A rule's verdict goes before its pack's, and that before its severity's.
#verdicts:
#  severity: {medium: ask}
#  packs: {core.git: block}
#  rules: {"core.git:branch-delete": warn}

## Paths that may not be deleted, moved or changed, from the project's root.
#protected_paths: [.env, data]

## More folders under which deleting is free, and more names in them that are not.
#temp_roots: [tmp]
#reserved_names: [cache-*]

## Let untracked build output be deleted, such as node_modules beside its package.json.
#rebuildable_paths: allow

## Which stops the agent may lift with `# guard-ok: REASON`: off, recoverable or all.
#markers: recoverable

## Paths that `guard scan` leaves out.
#scan:
#  exclude: [vendor]

## Commands that judge a file before the agent writes it or you commit it. They get its content on standard input.
#checks:
#  shell-syntax: {files: "*.sh", run: bash -n, on: [write, pre-commit]}

## A model to ask about commands that the rules cannot see into: jev, openai or program.
#judge: {provider: openai, url: "http://127.0.0.1:8080/v1"}

## `guard allowlist add` writes these for you.
#allowlist:
#  - command: rm -rf generated
#    reason: The build writes it again.
)";

int run(const CommandLine& line) {
  const std::string cwd = working_folder();
  const Location location = line.has("user") ? user_location() : project_location(load_configuration(cwd), cwd);
  const std::string file = location.policy_file();
  if (struct stat status{}; lstat(file.c_str(), &status) == 0) {
    throw Error(ErrorCode::kUnwritableFile, "it exists already, and is left as it is", file);
  }
  write_file_atomically(file, kTemplate);
  line.print_result(Json::object({{"file", file}}), cat("Wrote ", printable(file), '\n'));
  return kExitClean;
}

}  // namespace

extern const Command kInitCommand = {
    .name = "init",
    .summary = "Write a commented .guard.yml at the project's root",
    .flags = kFlags,
    .run = run,
};

}  // namespace guard
