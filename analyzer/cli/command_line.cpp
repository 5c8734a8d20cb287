#include "cli/command_line.h"

#include <getopt.h>
#include <unistd.h>

#include "base/budget.h"
#include "base/error.h"
#include "base/files.h"
#include "base/strings.h"

namespace guard {
namespace {

constexpr Flag kHelpFlag = {"help", "", "Show this help", 'h'};
constexpr int kFirstLongCode = 256;

}  // namespace

std::vector<Flag> flags_of(const Command& command) {
  std::vector<Flag> flags(command.flags.begin(), command.flags.end());
  flags.push_back(kHelpFlag);
  return flags;
}

std::string spelling_of(const Flag& flag) {
  return cat(flag.letter == 0 ? "    " : cat('-', flag.letter, ", "), "--", flag.name, flag.value.empty() ? "" : " ",
             flag.value);
}

CommandLine::CommandLine(const Command& command, std::span<char*> arguments) : command_(command) {
  const std::vector<Flag> flags = flags_of(command);
  std::string letters = ":";
  std::vector<option> options;
  for (const Flag& flag : flags) {
    const int code = flag.letter != 0 ? flag.letter : kFirstLongCode + static_cast<int>(options.size());
    options.push_back({flag.name, flag.value.empty() ? no_argument : required_argument, nullptr, code});
    if (flag.letter != 0) letters += cat(flag.letter, flag.value.empty() ? "" : ":");
  }
  options.push_back({});

  const int count = static_cast<int>(arguments.size());
  for (int code = 0; (code = getopt_long(count, arguments.data(), letters.c_str(), options.data(), nullptr)) != -1;) {
    if (code == ':') fail(cat('`', arguments[optind - 1], "` needs a value"));
    if (code == '?') {
      fail(cat("unknown option `",
               optopt > 0 && optopt < kFirstLongCode ? cat('-', static_cast<char>(optopt)) : arguments[optind - 1], '`',
               command.operands == "CMD" ? "; put the whole command in quotes" : ""));
    }
    const Flag& flag =
        flags[std::find_if(options.begin(), options.end(), [&](auto& each) { return each.val == code; }) -
              options.begin()];
    std::string value = flag.value.empty() ? "" : optarg;
    if (contains(flag.value, '|')) {
      value = to_lower(value);
      if (!has_part(flag.value, '|', value)) fail(cat("--", flag.name, " takes ", flag.value, ", not `", optarg, '`'));
    }
    given_.emplace_back(flag.name, std::move(value));
  }
  operands.assign(arguments.begin() + optind, arguments.end());
  if (command.operands.empty() && !operands.empty()) fail(cat("unexpected argument `", operands.front(), '`'));
}

bool CommandLine::has(std::string_view flag) const { return !values(flag).empty(); }

std::string CommandLine::value(std::string_view flag, std::string_view otherwise) const {
  const std::vector<std::string> all = values(flag);
  return all.empty() ? std::string(otherwise) : all.back();
}

std::vector<std::string> CommandLine::values(std::string_view flag) const {
  std::vector<std::string> all;
  for (const auto& [name, value] : given_) {
    if (name == flag) all.push_back(value);
  }
  return all;
}

std::string CommandLine::command_text() const {
  if (operands.size() != 1) fail("give one command, in quotes, or - to read it from standard input");
  return operands.front() == "-" ? read_all(STDIN_FILENO, kMaxPayloadBytes, "standard input") : operands.front();
}

void CommandLine::fail(const std::string& cause) const {
  throw Error(ErrorCode::kUsage, cat(cause, " (see `guard ", command_.name, " --help`)"));
}

std::string help_for(const Command& command) {
  std::string help = cat(command.summary, ".\n\nUsage: guard ", command.name, " [OPTIONS]",
                         command.operands.empty() ? "" : " ", command.operands, "\n\n");
  if (!command.details.empty()) help += cat(command.details, "\n\n");
  const std::vector<Flag> flags = flags_of(command);
  size_t width = 0;
  for (const Flag& flag : flags) width = std::max(width, spelling_of(flag).size());
  help += "Options:\n";
  for (const Flag& flag : flags) {
    help += cat("  ", spelling_of(flag), std::string(width + 2 - spelling_of(flag).size(), ' '), flag.help, '\n');
  }
  return help;
}

}  // namespace guard
