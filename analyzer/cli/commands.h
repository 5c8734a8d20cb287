#pragma once

#include "cli/command_line.h"

namespace guard {

// Every subcommand, in the order of the help.
std::span<const Command* const> all_commands();

// Runs the program and gives its exit code.
int run_cli(std::span<char*> arguments);

}  // namespace guard
