#include "hooks/tool_calls.h"

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "hooks/file_tools.h"
#include "hooks/json_keys.h"
#include "hooks/patch.h"
#include "hooks/pending_writes.h"

namespace guard {
namespace {

struct ShellTool {
  std::string_view name;  // in lower case
  std::string_view command_key = "command";
  bool needs_command = true;
  Language language = Language::kBash;
};

// No two hosts give one name different meanings, so one list serves them all.
constexpr ShellTool kShellTools[] = {
    {"bash"},
    {"shell"},
    {"terminal"},
    {"run_shell_command"},
    {"run_terminal_command"},
    {"run_in_terminal"},
    {"run_command", "CommandLine"},
    {"powershell", "command", true, Language::kPowerShell},
    {"pwsh", "command", true, Language::kPowerShell},
    {"monitor", "command", false},
    {"create_and_run_task", "task.command", false},
    // These type into a terminal that is already open.
    {"send_to_terminal", "command", false},
    {"terminal_send", "text", false},
    {"manage_task", "Input", false},
    {"write_bash", "input", false},
    {"write_powershell", "input", false, Language::kPowerShell},
};

constexpr ShellTool kUnnamedTool = {"", "command", false};

[[noreturn]] void reject(const std::string& cause) { throw Error(ErrorCode::kInvalidPayload, cause); }

bool is_unknown(const Protocol& protocol) { return protocol.recognizes == nullptr; }

const ShellTool* find_shell_tool(std::string_view name) {
  for (const ShellTool& tool : kShellTools) {
    if (tool.name == name) return &tool;
  }
  return name.empty() ? &kUnnamedTool : nullptr;
}

Json event_of(const Json& payload) { return first_of(payload, {"hook_event_name", "hookEventName", "event"}); }

bool is_after_the_call(const Json& payload) {
  const std::string event = to_lower(event_of(payload).text());
  return event.starts_with("post") || event.starts_with("after");
}

std::string tool_name(const Protocol& protocol, const Json& payload) {
  if (is_unknown(protocol)) return to_lower(first_of(payload, {"tool_name", "toolName", "tool", "name"}).text());
  return protocol.tool_key.empty() ? "shell" : to_lower(at_path(payload, protocol.tool_key).text());
}

Json tool_input(const Protocol& protocol, const Json& payload) {
  Json input = is_unknown(protocol) ? first_of(payload, {"tool_input", "toolInput", "input", "args", "arguments"})
                                    : at_path(payload, protocol.input_key);
  if (is_unknown(protocol) && input.is_null()) return payload;
  // Copilot CLI may send the arguments as JSON in a string.
  return trim(input.text()).starts_with('{') ? Json::parse(input.text()) : input;
}

std::optional<std::string> read_command(const ShellTool& tool, const Json& input) {
  const Json command = at_path(input, tool.command_key);
  if (command.is_null() && !tool.needs_command) return std::nullopt;
  if (!command.is_string()) reject(cat("the shell tool's `", tool.command_key, "` is missing or is not a string"));
  std::string text(command.text());
  for (const Json& argument : input["task"]["args"].items()) text += ' ' + shell_quote(argument.text());
  return text;
}

}  // namespace

std::string session_directory(const Json& payload) {
  Json directory = payload["cwd"];
  if (directory.text().empty()) {
    const std::vector<Json> roots = first_of(payload, {"workspace_roots", "workspacePaths"}).items();
    directory = roots.empty() ? payload["workspaceRoot"] : roots.front();
  }
  if (directory.text().starts_with('/')) return normalize_path(directory.text());
  return directory.text().empty() ? current_directory() : tool_path(current_directory(), directory.text());
}

std::optional<ToolCall> read_tool_call(const Protocol& protocol, const Json& payload) {
  if (is_after_the_call(payload)) return std::nullopt;
  const std::string name = tool_name(protocol, payload);
  const ShellTool* shell = find_shell_tool(name);
  if (shell == nullptr && !is_file_tool(name)) {
    // An unknown caller's shell tool could have any name.
    if (!is_unknown(protocol)) return std::nullopt;
    shell = &kUnnamedTool;
  }
  if (payload["toolInputTruncated"].is_true()) {
    throw Error(ErrorCode::kLimitReached, "the host cut this call short before guard saw it; send it in smaller parts");
  }

  const Json input = tool_input(protocol, payload);
  ToolCall call{.agent = std::string(protocol.agent),
                .cwd = session_directory(payload),
                .hides_directory = protocol.hides_directory,
                .can_ask = protocol.can_ask != nullptr && protocol.can_ask(payload)};
  if (!protocol.call_id_key.empty()) call.id = payload[protocol.call_id_key].text();
  if (shell == nullptr) {
    call.writes = read_file_tool(name, input, call.cwd);
    if (std::any_of(call.writes.begin(), call.writes.end(),
                    [](auto& write) { return !write.content && !write.deletes; })) {
      call.edits = input.dump();
    }
    return call.writes.empty() ? std::nullopt : std::optional(std::move(call));
  }

  call.command = read_command(*shell, input);
  if (!call.command) {
    if (name.empty() && event_of(payload).is_null()) reject("the payload is in no known protocol, and has no command");
    return std::nullopt;
  }
  call.language = shell->language;
  if (!protocol.directory_key.empty() && !input[protocol.directory_key].text().empty()) {
    call.directory = tool_path(call.cwd, input[protocol.directory_key].text());
  }
  if (contains(*call.command, "*** Begin Patch")) call.writes = read_patches_in_command(*call.command, call.start());
  return call;
}

}  // namespace guard
