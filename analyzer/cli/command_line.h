#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"

namespace guard {

inline constexpr int kExitClean = 0;
inline constexpr int kExitStopped = 1;
inline constexpr int kExitError = 2;

struct Flag {
  const char* name;
  std::string_view value;  // empty for a switch; a name such as FILE, or the choices, as in `text|json`
  std::string_view help;
  char letter = 0;
};

inline constexpr Flag kFormatFlag = {"format", "text|json", "How to print the result"};

class CommandLine;

// A subcommand. These are constants, so that none costs the hook anything; help and completions come from them.
struct Command {
  std::string_view name;
  std::string_view operands;  // as the usage line shows them; empty when it takes none
  std::string_view summary;
  std::span<const Flag> flags;
  int (*run)(const CommandLine&);
  std::string_view details;
};

class CommandLine {
 public:
  // `arguments` starts with the subcommand's name. Throws kUsage.
  CommandLine(const Command& command, std::span<char*> arguments);

  [[nodiscard]] bool has(std::string_view flag) const;

  // The last value given.
  [[nodiscard]] std::string value(std::string_view flag, std::string_view otherwise = {}) const;
  [[nodiscard]] std::vector<std::string> values(std::string_view flag) const;
  [[nodiscard]] bool wants_json() const { return value("format") == "json"; }

  // The value of a flag that takes a whole number, which must be at least `least`.
  [[nodiscard]] size_t count(std::string_view flag, size_t otherwise, long long least = 0) const;

  // The value of a flag in seconds, if it is a duration such as 90m, 12h, 7d or 2w. At most some centuries.
  [[nodiscard]] std::optional<int64_t> duration(std::string_view flag) const;

  // Prints the one that --format asks for.
  void print_result(const Json& json, std::string_view text) const;

  // The one operand, or standard input for `-`.
  [[nodiscard]] std::string command_text() const;

  [[noreturn]] void fail(const std::string& cause) const;

  std::vector<std::string> operands;

 private:
  const Command& command_;
  std::vector<std::pair<std::string_view, std::string>> given_;
};

// A file, or standard input for `-`.
std::string read_input(const std::string& path, size_t limit);

// For a command that cannot do without it. Throws when it has been deleted.
std::string working_folder();

// With --help.
std::vector<Flag> flags_of(const Command& command);

// As in `-n, --dry-run` or `    --cwd DIR`.
std::string spelling_of(const Flag& flag);

std::string help_for(const Command& command);

}  // namespace guard
