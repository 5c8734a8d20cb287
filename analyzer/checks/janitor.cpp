#include "checks/janitor.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "machine/disk_world.h"

namespace guard::checks {
namespace {

// Each order is an absolute path or the number of a process group, and ends with a NUL.
[[noreturn]] void clear_away_after(int pipe) {
  setsid();
  for (const int signal : {SIGHUP, SIGINT, SIGTERM}) std::signal(signal, SIG_IGN);
  try {
    const std::string text = read_all(pipe, SIZE_MAX / 2, "the janitor's pipe");
    const std::vector<std::string_view> orders = split(text, std::string_view("\0", 1));
    const auto group = orders.empty() ? 0 : static_cast<pid_t>(parse_integer(orders.back()).value_or(0));
    if (group > 1) kill(-group, SIGKILL);
    for (const std::string_view order : orders) {
      if (order.starts_with('/')) unlink(std::string(order).c_str());
    }
  } catch (const std::exception&) {
    _exit(1);
  }
  _exit(0);
}

}  // namespace

Janitor::Janitor() {
  int ends[2];
  if (pipe(ends) != 0) throw Error::from_errno(ErrorCode::kProgramFailed, "start", "the check");
  const FileDescriptor their_end(ends[0]);
  pipe_ = ends[1];
  fcntl(pipe_, F_SETFD, FD_CLOEXEC);
  process_ = fork();
  if (process_ > 0) return;
  close(pipe_);
  if (process_ == 0) clear_away_after(their_end.get());
  throw Error::from_errno(ErrorCode::kProgramFailed, "start", "the check");
}

Janitor::~Janitor() {
  close(pipe_);
  waitpid(process_, nullptr, 0);
}

std::string Janitor::copy_beside(const std::string& path, std::string_view content) const {
  const std::string folder = DiskWorld().nearest_with(parent_path(path), ".");
  // From the first dot, since tools tell a.test.ts from a.ts. Not hidden, since linters skip hidden files.
  const std::string_view name = base_name(path);
  const std::string_view extension = name.substr(std::min(name.find('.'), name.size()));
  std::string copy = join_path(folder, cat("guard_tmp_XXXXXX", extension));
  const FileDescriptor file(mkstemps(copy.data(), static_cast<int>(extension.size())));
  if (!file || !write_all(pipe_, cat(copy, '\0')) || !write_all(file.get(), content)) {
    throw Error::from_errno(ErrorCode::kUnwritableFile, "write a copy beside it", path);
  }
  return copy;
}

ProcessResult Janitor::run(const std::string& command, ProcessRequest request) const {
  // The shell names its own group first, since guard might be killed between starting it and saying so.
  request.argv = {"/bin/sh", "-c", R"(printf '%s\0' $$ >&3; exec /bin/sh -c -- "$0" 3>&-)", command};
  request.descriptor_3 = pipe_;
  ProcessResult result = run_process(request);
  write_all(pipe_, cat(0, '\0'));
  return result;
}

}  // namespace guard::checks
