#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

#include "base/process.h"

namespace guard::checks {

// Owns what a running check leaves about: copies of files, and its process group. A forked process clears them away
// when its pipe closes, which happens however guard ends, SIGKILL included.
class Janitor {
 public:
  Janitor();
  Janitor(const Janitor&) = delete;
  Janitor& operator=(const Janitor&) = delete;
  ~Janitor();

  // A private file with this content and the extension of `path`, as near to it as folders exist.
  [[nodiscard]] std::string copy_beside(const std::string& path, std::string_view content) const;

  // Runs a shell command under watch. The request must have a timeout, which gives it a process group.
  [[nodiscard]] ProcessResult run(const std::string& command, ProcessRequest request) const;

 private:
  int pipe_ = -1;
  pid_t process_ = 0;
};

}  // namespace guard::checks
