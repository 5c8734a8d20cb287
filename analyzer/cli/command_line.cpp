#include "cli/command_line.h"

#include <getopt.h>
#include <unistd.h>

#include "base/budget.h"
#include "base/error.h"
#include "base/files.h"
#include "base/strings.h"
#include "report/terminal.h"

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
    const std::string_view last = arguments[optind - 1];
    if (code == '?' && optopt != 0 && last.starts_with("--") && contains(last, '=') &&
        std::any_of(options.begin(), options.end(), [](auto& each) { return each.val == optopt; })) {
      fail(cat('`', last.substr(0, last.find('=')), "` takes no value"));
    }
    if (code == '?') {
      fail(cat("unknown option `",
               optopt > 0 && optopt < kFirstLongCode ? cat('-', static_cast<char>(optopt)) : arguments[optind - 1], '`',
               command.operands == "CMD" ? "; put the whole command in quotes" : ""));
    }
    const Flag& flag =
        flags[std::find_if(options.begin(), options.end(), [&](auto& each) { return each.val == code; }) -
              options.begin()];
    std::string value = flag.value.empty() ? "" : optarg;
    // As from a variable that is not set. It would otherwise mean the working folder.
    if (value.empty() && is_one_of(flag.value, {"FILE", "DIR", "PATH"})) fail(cat("`--", flag.name, "` needs a value"));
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

size_t CommandLine::count(std::string_view flag, size_t otherwise, long long least) const {
  if (!has(flag)) return otherwise;
  const long long number = parse_integer(value(flag)).value_or(-1);
  if (number < least) fail(cat("--", flag, " takes a whole number from ", least, " up, not `", value(flag), '`'));
  return number;
}

std::optional<int64_t> CommandLine::duration(std::string_view flag) const {
  constexpr std::string_view kUnits = "mhdw";
  constexpr int64_t kUnitSeconds[] = {60, 3600, 86'400, 604'800};
  constexpr int64_t kMaxSeconds = 10'000'000'000;
  const std::string text = to_lower(trim(value(flag)));
  const size_t unit = text.empty() ? std::string_view::npos : kUnits.find(text.back());
  const long long number = parse_integer(text.substr(0, text.size() - 1)).value_or(-1);
  if (unit == std::string_view::npos || number < 0) return std::nullopt;
  return std::min<int64_t>(number, kMaxSeconds / kUnitSeconds[unit]) * kUnitSeconds[unit];
}

void CommandLine::print_result(const Json& json, std::string_view text) const {
  wants_json() ? print_json(json) : print(text);
}

std::string CommandLine::command_text() const {
  if (operands.size() != 1) fail("give one command, in quotes, or - to read it from standard input");
  return operands.front() == "-" ? read_input("-", kMaxPayloadBytes) : operands.front();
}

void CommandLine::fail(const std::string& cause) const {
  throw Error(ErrorCode::kUsage, cat(cause, " (see `guard ", command_.name, " --help`)"));
}

std::string read_input(const std::string& path, size_t limit) {
  return path == "-" ? read_all(STDIN_FILENO, limit, "standard input") : read_file(path, limit);
}

std::string working_folder() {
  std::string folder = current_directory();
  if (folder.empty()) throw Error(ErrorCode::kUnreadableFile, "the working folder no longer exists");
  return folder;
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
    help += cat("  ", padded(spelling_of(flag), width + 2), flag.help, '\n');
  }
  return help;
}

}  // namespace guard
