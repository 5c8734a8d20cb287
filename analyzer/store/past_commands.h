#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace guard {

struct PastCommand {
  std::string command;
  int line = 0;
  std::string cwd;      // empty when the file does not say
  std::string verdict;  // the one that it got, in a history export
};

struct PastCommands {
  std::string_view kind;  // of the file, in words
  std::vector<PastCommand> commands;
  size_t skipped = 0;  // records that are damaged, or hold only the start of a command
};

// Reads a bash, zsh or fish history, guard's own history as JSON or JSON Lines, or a Claude Code transcript.
PastCommands read_past_commands(std::string_view text);

}  // namespace guard
