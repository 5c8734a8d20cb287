#include "cli/commands.h"

#include <unistd.h>

#include <cstdio>

#include "base/error.h"
#include "base/strings.h"
#include "engine/builtin.h"
#include "hooks/hook.h"
#include "report/model_json.h"
#include "report/terminal.h"

namespace guard {

// Each is defined in the file of its name.
extern const Command kAllowOnceCommand, kUndoCommand, kHistoryCommand, kStatsCommand, kWatchCommand, kSimulateCommand;
extern const Command kCheckCommand, kScanCommand;
extern const Command kPacksCommand, kRuleCommand, kValidateCommand, kConfigCommand, kSchemaCommand, kAllowlistCommand,
    kTrustCommand, kInitCommand, kImportCommand;
extern const Command kHookCommand, kTestCommand, kExplainCommand, kAstDumpCommand, kCorpusCommand;
extern const Command kInstallCommand, kUninstallCommand, kDoctorCommand, kMcpServerCommand, kCompletionsCommand;

namespace {

constexpr const Command* kCommands[] = {
    // Judging
    &kHookCommand,
    &kTestCommand,
    &kExplainCommand,
    &kAstDumpCommand,
    &kCorpusCommand,
    &kScanCommand,
    &kCheckCommand,
    // Rules and policy
    &kPacksCommand,
    &kRuleCommand,
    &kValidateCommand,
    &kConfigCommand,
    &kSchemaCommand,
    // The human's controls
    &kAllowlistCommand,
    &kTrustCommand,
    &kAllowOnceCommand,
    &kUndoCommand,
    // History
    &kHistoryCommand,
    &kStatsCommand,
    &kWatchCommand,
    &kSimulateCommand,
    // Set-up and integration
    &kInitCommand,
    &kImportCommand,
    &kInstallCommand,
    &kUninstallCommand,
    &kDoctorCommand,
    &kMcpServerCommand,
    &kCompletionsCommand,
};

std::string general_help() {
  std::string help =
      "guard stops destructive commands from AI coding agents.\n\nUsage: guard COMMAND [OPTIONS]\n\nCommands:\n";
  for (const Command* command : kCommands) {
    help += cat("  ", padded(command->name, 13), command->summary, '\n');
  }
  return help +
         "\n`guard COMMAND --help` describes a command, and `guard --version` prints the version.\n"
         "Exit codes outside the hook: 0 clean, 1 stopped or findings, 2 a usage or configuration error.\n";
}

const Command& find_command(std::string_view name) {
  for (const Command* command : kCommands) {
    if (command->name == name) return *command;
  }
  throw Error(ErrorCode::kUsage, cat("unknown command `", name, "` (see `guard --help`)"));
}

int dispatch(std::span<char*> arguments) {
  const std::string_view name = arguments.empty() ? "" : arguments[0];
  // The hook's usual forms need no argument parser.
  if (arguments.empty() ? isatty(STDIN_FILENO) == 0 : arguments.size() == 1 && name == "hook") return run_hook();
  if (name == "--version" || name == "-V") {
    print(cat("guard ", version(), '\n'));
  } else if (arguments.empty() || is_one_of(name, {"--help", "-h", "help"})) {
    print(name == "help" && arguments.size() > 1 ? help_for(find_command(arguments[1])) : general_help());
  } else if (const CommandLine line(find_command(name), arguments); line.has("help")) {
    print(help_for(find_command(name)));
  } else {
    return find_command(name).run(line);
  }
  return kExitClean;
}

// The error may be in the arguments themselves, so they are not parsed for this.
bool asks_for_json(std::span<char*> arguments) {
  bool is_json = false;
  std::string previous;
  for (const std::string_view argument : arguments) {
    std::string word = to_lower(argument.substr(0, 16));
    is_json |= word == "--format=json" || (previous == "--format" && word == "json");
    previous = std::move(word);
  }
  return is_json;
}

void report(const Error& error, bool as_json) { as_json ? print_json(error_json(error)) : print_error(error); }

}  // namespace

std::span<const Command* const> all_commands() { return kCommands; }

int run_cli(std::span<char*> arguments) {
  const bool as_json = arguments.size() > 1 && asks_for_json(arguments);
  int status = kExitError;
  try {
    status = dispatch(arguments);
  } catch (const Error& error) {
    report(error, as_json);
  } catch (const std::bad_alloc&) {
    report(Error(ErrorCode::kLimitReached, "out of memory"), as_json);
  } catch (const std::exception& error) {
    report(Error(ErrorCode::kInternal, error.what()), as_json);
  }
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
  if (errno != EPIPE) print_error(Error::from_errno(ErrorCode::kUnwritableFile, "write", "standard output"));
  return kExitError;
}

}  // namespace guard
