#include "hooks/hook.h"

#include "cli/command_line.h"

namespace guard {

extern const Command kHookCommand = {
    .name = "hook",
    .summary = "Judge an agent's tool call: the payload on stdin, the reply on stdout",
    .run = [](const CommandLine& /*line*/) { return run_hook(); },
};

}  // namespace guard
