#include "hooks/pre_commit.h"

#include <unistd.h>

#include <cstdio>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/process.h"
#include "base/strings.h"
#include "machine/disk_world.h"
#include "store/work_tree.h"

namespace guard {
namespace {

constexpr std::string_view kHeader = "#!/bin/sh\n# Written by `guard install --pre-commit`.";
constexpr std::string_view kKeptSuffix = ".before-guard";

// The earlier hook stays in its folder, where it finds its neighbours. Hook managers share one script between all
// hooks and tell them apart by $0, so a shell script is run under its old name.
constexpr std::string_view kRunEarlierHook = R"sh(
earlier=$0.before-guard
if [ -x "$earlier" ]; then
  IFS= read -r first <"$earlier"
  case $first in
    '#!'*[/\ ]sh | '#!'*[/\ ]bash) ${first#??} -c '. "$0.before-guard"' "$0" "$@" ;;
    *) "$earlier" "$@" ;;
  esac || exit
fi
)sh";

// Git answers with core.hooksPath, and with the shared folder in a linked work tree.
std::string hook_path() {
  const ProcessResult git = run_process({.argv = {"git", "rev-parse", "--git-path", "hooks/pre-commit"}});
  if (git.status != 0) {
    throw Error(ErrorCode::kProgramFailed, cat("cannot find this repository's hooks: ", trim(git.errors)));
  }
  return normalize_path(join_path(current_directory(), trim(git.output, "\n")));
}

bool is_ours(const std::string& path) { return DiskWorld().read(path, kHeader.size()) == kHeader; }

void move_file(const std::string& from, const std::string& to) {
  if (std::rename(from.c_str(), to.c_str()) != 0) throw Error::from_errno(ErrorCode::kUnwritableFile, "move", from);
}

}  // namespace

std::string install_pre_commit(const std::string& program, bool is_dry_run) {
  const std::string path = hook_path();
  const std::string kept = cat(path, kKeptSuffix);
  const bool keeps_earlier = is_occupied(path) && !is_ours(path);
  if (keeps_earlier && is_occupied(kept)) {
    throw Error(ErrorCode::kUnwritableFile,
                "an earlier hook is kept here already; merge it into pre-commit or remove it", kept);
  }
  if (!is_dry_run) {
    // The new hook is written first, so that a full disk leaves the earlier one in place.
    const std::string written = path + ".guard-new";
    const std::string guard = shell_quote(program);
    write_file_atomically(written,
                          cat(kHeader, kRunEarlierHook, guard, " scan --staged --quiet || exit\nexec ", guard,
                              " check --staged --quiet\n"),
                          0755);
    if (keeps_earlier) move_file(path, kept);
    move_file(written, path);
  }
  return cat(is_dry_run ? "Would install " : "Installed ", path,
             keeps_earlier ? cat("; the earlier hook runs first, as ", base_name(kept)) : "");
}

std::string uninstall_pre_commit(bool is_dry_run) {
  const std::string path = hook_path();
  const std::string kept = cat(path, kKeptSuffix);
  if (!is_ours(path)) return cat("Nothing to remove: ", path, " is not guard's hook");
  const bool restores = is_occupied(kept);
  if (!is_dry_run && restores) move_file(kept, path);
  if (!is_dry_run && !restores && unlink(path.c_str()) != 0) {
    throw Error::from_errno(ErrorCode::kUnwritableFile, "remove", path);
  }
  return cat(is_dry_run ? "Would remove " : "Removed ", path, restores ? " and put the earlier hook back" : "");
}

}  // namespace guard
