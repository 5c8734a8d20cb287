#pragma once

#include "cli/command_line.h"

namespace guard {

// Asks a yes-or-no question at the terminal, unless `--yes` is given. Without either it is a usage error.
bool is_confirmed(const CommandLine& line, std::string_view question);

}  // namespace guard
