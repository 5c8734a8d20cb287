#include "store/past_commands.h"

#include "base/error.h"
#include "base/json.h"
#include "base/strings.h"
#include "base/unicode.h"

namespace guard {
namespace {

using Lines = std::vector<std::string_view>;

constexpr std::string_view kFishPrefix = "- cmd: ";

Lines lines_of(std::string_view text) {
  Lines lines = all_parts(text, contains(text, '\n') ? '\n' : '\r');
  for (std::string_view& line : lines) line.remove_suffix(line.ends_with('\r') ? 1 : 0);
  return lines;
}

int number_of(const std::string_view& line, const Lines& lines) { return static_cast<int>(&line - lines.data()) + 1; }

void add_record(const Json& record, int line, PastCommands& past) {
  const std::string cwd(record["cwd"].text());
  if (record.has("fullSize")) {
    ++past.skipped;
  } else if (record["command"].is_string() && record["tool"].text() != "file") {
    past.commands.push_back({std::string(record["command"].text()), line, cwd, std::string(record["verdict"].text())});
  }
  if (record.has("message")) past.kind = "Claude Code transcript";
  for (const Json& block : record["message"]["content"].items()) {
    const Json command = block["input"]["command"];
    if (block["type"].text() == "tool_use" && is_one_of(block["name"].text(), {"Bash", "Monitor"}) &&
        command.is_string()) {
      past.commands.push_back({std::string(command.text()), line, cwd});
    }
  }
}

PastCommands read_json_lines(const Lines& lines) {
  PastCommands past{"history export"};
  for (const std::string_view& line : lines) {
    try {
      if (!trim(line).empty()) add_record(Json::parse(line), number_of(line, lines), past);
    } catch (const Error&) {
      ++past.skipped;
    }
  }
  return past;
}

PastCommands read_json_list(std::string_view text) {
  PastCommands past{"history export"};
  int number = 0;
  for (const Json& record : Json::parse(text).items()) add_record(record, ++number, past);
  return past;
}

PastCommands read_fish(const Lines& lines) {
  PastCommands past{"fish history"};
  for (const std::string_view& line : lines) {
    if (!line.starts_with(kFishPrefix)) continue;
    std::string command;
    for (size_t at = kFishPrefix.size(); at < line.size(); ++at) {
      const bool is_escape = line.substr(at).starts_with("\\n") || line.substr(at).starts_with("\\\\");
      if (is_escape) ++at;
      command += is_escape && line[at] == 'n' ? '\n' : line[at];
    }
    past.commands.push_back({std::move(command), number_of(line, lines)});
  }
  return past;
}

bool is_bash_timestamp(std::string_view line) {
  return line.starts_with('#') && line.size() > 8 && parse_integer(line.substr(1));
}
bool is_zsh_entry(std::string_view line) { return line.starts_with(": ") && glob_matches(": [0-9]*:[0-9]*;*", line); }

// zsh writes some bytes as 0x83 and the byte with one bit flipped, which is never valid UTF-8.
std::string unmetafied(std::string_view text) {
  if (!contains(text, '\x83') || valid_utf8(text) == text) return std::string(text);
  std::string out;
  for (size_t at = 0; at < text.size(); ++at) {
    out += text[at] == '\x83' && at + 1 < text.size() ? static_cast<char>(text[++at] ^ 0x20) : text[at];
  }
  return out;
}

// zsh ends each line of a longer command with a backslash, and by default writes no timestamps; a continuation that
// someone typed has a space before its own. bash marks where a command starts only by its timestamps.
PastCommands read_shell(const Lines& lines) {
  const bool is_zsh = std::any_of(lines.begin(), lines.end(), is_zsh_entry);
  PastCommands past{is_zsh ? "zsh history" : "shell history"};
  bool has_timestamps = false;
  bool continues = false;
  for (const std::string_view& line : lines) {
    if (is_bash_timestamp(line)) {
      has_timestamps = true;
      continues = false;
      continue;
    }
    if (!continues && trim(line).empty()) continue;
    const std::string_view bare = !continues && is_zsh_entry(line) ? line.substr(line.find(';') + 1) : line;
    if (!continues) past.commands.push_back({"", number_of(line, lines)});
    std::string& command = past.commands.back().command;
    if (continues && (is_zsh || (!has_timestamps && !command.ends_with(" \\")))) command.pop_back();
    command += cat(continues ? "\n" : "", unmetafied(bare));
    continues = command.ends_with('\\') || (has_timestamps && !is_zsh);
  }
  for (PastCommand& each : past.commands) each.command = std::string(trim(each.command));
  return past;
}

}  // namespace

PastCommands read_past_commands(std::string_view text) {
  text = without_bom(text);
  const std::string start = join(split(trim(text).substr(0, 64), kWhitespace), "");
  if (start.starts_with("[{\"") || start == "[]") return read_json_list(text);
  if (start.starts_with("time,verdict,")) {
    throw Error(ErrorCode::kUsage, "a CSV export cannot be replayed; use `guard history --format jsonl`");
  }
  const Lines lines = lines_of(text);
  if (start.starts_with("{\"")) return read_json_lines(lines);
  return trim(text).starts_with(kFishPrefix) ? read_fish(lines) : read_shell(lines);
}

}  // namespace guard
