#include <unistd.h>

#include <csignal>

#include "base/files.h"
#include "cli/allocator.h"
#include "cli/commands.h"

namespace {

// Hosts let the command run when a hook dies, and stop it on exit code 2.
void refuse_on_crash(int /*signal*/) {
  guard::write_all(STDERR_FILENO, "guard: error GUARD-3001: guard crashed, so nothing was judged\n");
  _exit(guard::kExitError);
}

void handle_signals() {
  static char own_stack[64 << 10];  // a stack overflow leaves none to run the handler on
  stack_t stack{};
  stack.ss_sp = own_stack;
  stack.ss_size = sizeof own_stack;
  sigaltstack(&stack, nullptr);
  struct sigaction action {};
  action.sa_handler = refuse_on_crash;
  action.sa_flags = SA_ONSTACK;
  for (const int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGFPE}) sigaction(signal, &action, nullptr);
  // A closed pipe or a file size limit then fails the write instead.
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

}  // namespace

// Start-up work that a static build leaves out; see ../CMakeLists.txt.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker chooses these names
extern "C" void __wrap__ZNSt8ios_base4InitC1Ev() {}
extern "C" void __wrap___register_frame_info(const void* /*tables*/, void* /*object*/) {}
extern "C" void* __wrap___deregister_frame_info(const void* /*tables*/) { return nullptr; }
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

int main(int argc, char** argv) {
  handle_signals();
  guard::set_up_allocator();
  // Output is flushed by now, and destructors would only cost time.
  _exit(guard::run_cli({argv + 1, argv + argc}));
}
