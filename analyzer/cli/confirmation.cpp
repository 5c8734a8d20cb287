#include "cli/confirmation.h"

#include <unistd.h>

#include <cstdio>

#include "base/strings.h"
#include "report/terminal.h"

namespace guard {

bool is_confirmed(const CommandLine& line, std::string_view question) {
  if (line.has("yes")) return true;
  if (isatty(STDIN_FILENO) == 0 || line.wants_json()) line.fail("there is no prompt to answer; give --yes to confirm");
  print(cat(question, " [y/N] "));
  std::fflush(stdout);
  char answer[64];
  return std::fgets(answer, sizeof answer, stdin) != nullptr && is_one_of(to_lower(trim(answer)), {"y", "yes"});
}

}  // namespace guard
