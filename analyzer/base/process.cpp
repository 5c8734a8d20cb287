#include "base/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <thread>

#include "base/error.h"
#include "base/strings.h"

extern char** environ;

namespace guard {
namespace {

using Clock = std::chrono::steady_clock;

std::vector<char*> pointers_to(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> changed_environment(const std::vector<std::string>& changes) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) entries.emplace_back(*entry);
  for (const std::string& change : changes) {
    const std::string prefix = change.substr(0, change.find('=')) + '=';
    std::erase_if(entries, [&](const std::string& entry) { return entry.starts_with(prefix); });
    if (contains(change, '=')) entries.push_back(change);
  }
  return entries;
}

// Starts the program on three pipes, and leaves our ends in `streams`. Returns an errno value.
int spawn(const ProcessRequest& request, std::array<pollfd, 3>& streams, pid_t& child) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  std::array<int, 3> their_ends{};
  for (int stream = 0; stream < 3; ++stream) {
    int ends[2];
    if (pipe(ends) != 0) throw Error::from_errno(ErrorCode::kProgramFailed, "start", request.argv.front());
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    const bool is_input = stream == STDIN_FILENO;
    their_ends[stream] = ends[is_input ? 0 : 1];
    streams[stream] = {ends[is_input ? 1 : 0], static_cast<short>(is_input ? POLLOUT : POLLIN), 0};
    fcntl(streams[stream].fd, F_SETFL, O_NONBLOCK);
    posix_spawn_file_actions_adddup2(&actions, their_ends[stream], stream);
  }
  if (request.descriptor_3 >= 0) posix_spawn_file_actions_adddup2(&actions, request.descriptor_3, 3);
  if (!request.directory.empty()) posix_spawn_file_actions_addchdir_np(&actions, request.directory.c_str());

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t defaults;
  sigemptyset(&defaults);
  sigaddset(&defaults, SIGPIPE);
  posix_spawnattr_setsigdefault(&attributes, &defaults);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSIGDEF | (request.timeout.count() > 0 ? POSIX_SPAWN_SETPGROUP : 0));

  const std::vector<std::string> environment = changed_environment(request.environment);
  const int error = posix_spawnp(&child, request.argv.front().c_str(), &actions, &attributes,
                                 pointers_to(request.argv).data(), pointers_to(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  for (const int end : their_ends) close(end);
  return error;
}

void close_stream(pollfd& stream) {
  if (stream.fd >= 0) close(stream.fd);
  stream.fd = -1;
}

void drain(pollfd& stream, std::string& into, size_t limit) {
  if (stream.fd < 0 || stream.revents == 0) return;
  char buffer[16384];
  const ssize_t count = read(stream.fd, buffer, sizeof buffer);
  if (count > 0) into.append(buffer, std::min<size_t>(count, limit - into.size()));
  if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) close_stream(stream);
}

void feed(pollfd& stream, std::string_view& input) {
  if (stream.fd < 0 || stream.revents == 0) return;
  const ssize_t count = write(stream.fd, input.data(), input.size());
  if (count > 0) input.remove_prefix(count);
  if (input.empty() || (count < 0 && errno != EAGAIN && errno != EINTR)) close_stream(stream);
}

}  // namespace

ProcessResult run_process(const ProcessRequest& request) {
  std::signal(SIGPIPE, SIG_IGN);
  // If whoever started guard ignores this signal, no exit code arrives, and every program would seem to succeed.
  std::signal(SIGCHLD, SIG_DFL);
  std::array<pollfd, 3> streams{};
  pid_t child = 0;
  if (const int error = spawn(request, streams, child); error != 0) {
    for (pollfd& stream : streams) close_stream(stream);
    return {.status = error == ENOENT ? 127 : 126, .errors = cat(request.argv.front(), ": ", std::strerror(error))};
  }

  ProcessResult result;
  std::string_view input = request.input;
  const bool is_timed = request.timeout.count() > 0;
  const Clock::time_point deadline = Clock::now() + request.timeout;
  const auto time_left = [&] { return std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count(); };
  while ((streams[0].fd >= 0 || streams[1].fd >= 0 || streams[2].fd >= 0) && !(is_timed && time_left() <= 0)) {
    if (poll(streams.data(), streams.size(), is_timed ? std::max<int>(time_left(), 0) : -1) <= 0) continue;
    feed(streams[0], input);
    drain(streams[1], result.output, request.output_limit);
    drain(streams[2], result.errors, request.output_limit);
  }
  for (pollfd& stream : streams) close_stream(stream);

  int status = 0;
  while (waitpid(child, &status, is_timed && !result.timed_out ? WNOHANG : 0) == 0) {
    result.timed_out = time_left() <= 0;
    if (result.timed_out) kill(-child, SIGKILL);
    std::this_thread::sleep_for(std::chrono::microseconds(100));
  }
  // What the program left running may be what held its output open until the deadline.
  if (is_timed && time_left() <= 0) kill(-child, SIGKILL);
  result.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return result;
}

}  // namespace guard
