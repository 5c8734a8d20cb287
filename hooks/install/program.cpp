#include "hooks/install/program.h"

#include <unistd.h>

#include "base/directories.h"
#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "machine/disk_world.h"

namespace guard {
namespace {

constexpr std::string_view kArguments = " hook";
constexpr std::string_view kOrRefuse = " || exit 2";

std::string running_binary() {
  const std::optional<std::string> real = DiskWorld().link_target(kRunningProgram);
  if (!real || access(real->c_str(), X_OK) != 0) throw Error(ErrorCode::kInternal, "cannot find guard's own binary");
  return *real;
}

}  // namespace

std::string own_program() {
  const std::string on_path = find_on_path("guard");
  return !on_path.empty() && is_own_program(on_path) ? on_path : running_binary();
}

bool is_own_program(const std::string& path) {
  return path.starts_with('/') && DiskWorld().resolve(path) == running_binary();
}

std::string find_on_path(std::string_view name) {
  for (const std::string_view directory : split(environment_value("PATH"), ":")) {
    std::string path = normalize_path(join_path(directory, name));
    if (path.starts_with('/') && DiskWorld().kind(path) == FileKind::kFile && access(path.c_str(), X_OK) == 0) {
      return path;
    }
  }
  return "";
}

std::string hook_command(std::string_view program, bool refuses_on_failure) {
  return cat(shell_quote(program), kArguments, refuses_on_failure ? kOrRefuse : "");
}

std::optional<std::string> program_in(std::string_view command) {
  if (command.ends_with(kOrRefuse)) command.remove_suffix(kOrRefuse.size());
  if (!command.ends_with(kArguments)) return std::nullopt;
  std::string program = replace_all(trim(command.substr(0, command.size() - kArguments.size()), "'"), "'\\''", "'");
  if (hook_command(program) != command || (base_name(program) != "guard" && !is_own_program(program))) {
    return std::nullopt;
  }
  return program;
}

}  // namespace guard
