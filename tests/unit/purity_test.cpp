// Judging is pure: with a world in memory, the kernel sees no file, process or network call from it.

#ifdef __linux__

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/files.h"
#include "base/json.h"
#include "base/strings.h"
#include "support.h"

namespace guard {
namespace {

void allow_only_memory_and_clock() {
  std::vector<sock_filter> filter = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr))};
  for (const unsigned call : {SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_madvise, SYS_mprotect, SYS_futex,
                              SYS_getrandom, SYS_clock_gettime, SYS_sigaltstack, SYS_exit_group}) {
    filter.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1));
    filter.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
  }
  filter.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS));
  const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0)
    _exit(1);
}

using PurityDeathTest = Judging;

TEST_F(PurityDeathTest, TheFilterBites) {
  EXPECT_EXIT((allow_only_memory_and_clock(), _exit(access("/", F_OK))), testing::KilledBySignal(SIGSYS), "");
}

TEST_F(PurityDeathTest, JudgingTheCorpusMakesNoSystemCall) {
#ifdef GUARD_SANITIZED
  GTEST_SKIP() << "the sanitizers make system calls of their own";
#endif
  Strings commands = {"./x.sh", "npm test"};
  world.add_file("x.sh", "rm -rf dist");
  world.add_file("package.json", R"({"scripts": {"test": "./x.sh"}})");
  for (const std::string& name : list_directory("corpus")) {
    const std::string text = name.ends_with(".jsonl") ? read_file("corpus/" + name, 16 << 20) : "";
    for (const std::string_view line : split(text, "\n")) commands.emplace_back(Json::parse(line)["command"].text());
  }
  ASSERT_GT(commands.size(), 300U);
  const auto judge_all = [&] {
    allow_only_memory_and_clock();
    for (const std::string& command : commands) static_cast<void>(judged(command));
    _exit(0);
  };
  EXPECT_EXIT(judge_all(), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace guard

#endif
