#include "hooks/protocols.h"

#include "base/strings.h"
#include "base/unicode.h"

namespace guard {
namespace {

constexpr std::string_view kNestedDeny =
    R"({"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":%}})";
constexpr std::string_view kNestedAsk =
    R"({"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":%}})";
constexpr std::string_view kNestedWarn =
    R"({"systemMessage":%,"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":%}})";
constexpr std::string_view kDecisionDeny = R"({"decision":"deny","reason":%})";
constexpr std::string_view kDecisionAsk = R"({"decision":"ask","reason":%})";

// Codex drops a reply that has any other key, and runs the command.
constexpr Replies kNested = {.deny = kNestedDeny, .warn = kNestedWarn};
constexpr Replies kCopilot = {.deny = R"({"permissionDecision":"deny","permissionDecisionReason":%})",
                              .warn = R"({"additionalContext":%})"};
// Cursor takes silence for a failure, and its `allow` leaves its own approval in place.
constexpr Replies kCursor = {.deny = R"({"permission":"deny","user_message":%,"agent_message":%})",
                             .abstain = R"({"permission":"allow"})"};
constexpr Replies kPlugin = {.deny = kDecisionDeny, .ask = kDecisionAsk, .warn = R"({"decision":"warn","reason":%})"};

bool has_event(const Json& payload, std::string_view name) { return payload["hook_event_name"].text() == name; }

bool names_tool_in_lower_case(const Json& payload) {
  return payload["tool_name"].text() == to_lower(payload["tool_name"].text());
}

bool is_claude_code(const Json& payload) {
  return has_event(payload, "PreToolUse") || (!payload.has("hook_event_name") && !names_tool_in_lower_case(payload));
}

bool claude_code_prompts(const Json& payload) {
  return is_one_of(payload["permission_mode"].text(), {"", "default", "acceptEdits", "plan", "auto"});
}

// Versions that do not send `hook_event_name` take `ask` for an error, and run the command.
bool grok_prompts(const Json& payload) {
  return payload.has("hook_event_name") && is_one_of(payload["permissionMode"].text(), {"default", "auto", "plan"});
}

bool plugin_prompts(const Json& payload) { return payload["can_ask"].is_true(); }

bool is_plugin(const Json& payload, std::string_view agent) { return payload["guard_plugin"].text() == agent; }

// The first that recognizes a payload answers it.
constexpr Protocol kProtocols[] = {
    {.agent = "antigravity",
     .recognizes = [](const Json& payload) { return payload["toolCall"].is_object(); },
     // It needs a decision. Its `allow` approves the call, while its `ask` leaves that to the user's saved grants.
     .replies = {.deny = kDecisionDeny, .abstain = R"({"decision":"ask"})"},
     .directory_key = "Cwd",
     .tool_key = "toolCall.name",
     .input_key = "toolCall.args"},
    {.agent = "grok",
     .recognizes = [](const Json& payload) { return payload["hookEventName"].text() == "pre_tool_use"; },
     .replies = {.deny = kDecisionDeny,
                 .ask = kDecisionAsk,
                 .warn = R"({"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":%}})",
                 .is_brief = true},
     .can_ask = grok_prompts,
     .tool_key = "toolName",
     .input_key = "toolInput",
     .call_id_key = "toolUseId"},
    {.agent = "cursor",
     .recognizes = [](const Json& payload) { return has_event(payload, "beforeShellExecution"); },
     .replies = kCursor,
     .tool_key = "",
     .input_key = "",
     .call_id_key = "generation_id"},
    {.agent = "cursor",
     .recognizes = [](const Json& payload) { return payload.has("cursor_version"); },
     .replies = kCursor,
     .directory_key = "working_directory",
     .call_id_key = "generation_id"},
    {.agent = "copilot-cli",
     .recognizes = [](const Json& payload) { return payload.has("toolArgs"); },
     .replies = kCopilot,
     .tool_key = "toolName",
     .input_key = "toolArgs"},
    {.agent = "gemini-cli",
     .recognizes = [](const Json& payload) { return has_event(payload, "BeforeTool"); },
     .replies = {.deny = kDecisionDeny, .warn = R"({"systemMessage":%})"},
     .directory_key = "dir_path"},
    {.agent = "hermes",
     .recognizes = [](const Json& payload) { return has_event(payload, "pre_tool_call"); },
     .replies = {.deny = R"({"action":"block","message":%})"},
     .directory_key = "workdir"},
    {.agent = "crush",
     .recognizes = [](const Json& payload) { return payload["event"].text() == "PreToolUse"; },
     .replies = {.deny = kDecisionDeny, .warn = R"({"context":%})"},
     .directory_key = "working_dir"},
    {.agent = "codex",
     .recognizes = [](const Json& payload) { return payload.has("turn_id") && has_event(payload, "PreToolUse"); },
     .replies = kNested,
     .hides_directory = true},
    {.agent = "vscode",
     .recognizes =
         [](const Json& payload) {
           return payload.has("timestamp") && payload.has("tool_use_id") &&
                  (has_event(payload, "PreToolUse") || payload["hookEventName"].text() == "PreToolUse");
         },
     .replies = kNested,
     .call_id_key = "tool_use_id"},
    {.agent = "copilot-cli",
     .recognizes = [](const Json& payload) { return payload.has("timestamp") && has_event(payload, "PreToolUse"); },
     .replies = kCopilot},
    // Its bridge to Claude Code's hooks.
    {.agent = "dsh",
     .recognizes =
         [](const Json& payload) { return has_event(payload, "PreToolUse") && names_tool_in_lower_case(payload); },
     .replies = {.deny = kNestedDeny},
     .directory_key = "workdir"},
    {.agent = "claude-code",
     .recognizes = is_claude_code,
     .replies = {.deny = kNestedDeny, .ask = kNestedAsk, .warn = kNestedWarn, .has_details = true},
     .can_ask = claude_code_prompts},
    {"opencode", [](const Json& payload) { return is_plugin(payload, "opencode"); }, kPlugin, "workdir"},
    {"dsh", [](const Json& payload) { return is_plugin(payload, "dsh"); }, kPlugin, "workdir"},
    {"pi", [](const Json& payload) { return is_plugin(payload, "pi"); }, kPlugin, "", plugin_prompts},
    {"omp", [](const Json& payload) { return is_plugin(payload, "omp"); }, kPlugin, "cwd", plugin_prompts},
};

constexpr Protocol kUnknown = {.agent = "unknown"};

Json with_details(const Json& reply, const Review& answer) {
  Json remediation = Json::object({{"safeAlternative", answer.alternative}, {"explanation", answer.explanation}});
  Json output = reply["hookSpecificOutput"];
  output.set("ruleId", answer.rule_id)
      .set("packId", answer.pack_id)
      .set("severity", name_of(answer.severity))
      .set("confidence", answer.confidence);
  if (!answer.allow_once_code.empty()) {
    output.set("allowOnceCode", answer.allow_once_code).set("allowOnceFullHash", answer.allow_once_hash);
    remediation.set("allowOnceCommand", "guard allow-once " + answer.allow_once_code);
  }
  output.set("remediation", remediation);
  return reply;
}

// Grok cuts a refusal at 256 characters, so the ways forward come before the cause.
std::string brief_message(const Review& answer) {
  const std::string approval = answer.allow_once_code.empty() ? ""
                                                              : cat(" To approve it, the user runs `guard allow-once ",
                                                                    answer.allow_once_code, "`.");
  const std::string instead = answer.alternative.empty() ? "" : cat(" Instead: `", printable(answer.alternative), "`.");
  return cat("guard ", answer.verdict == Verdict::kAsk ? "needs approval for" : "refused", " this (", answer.rule_id,
             ").", approval, instead, ' ', printable(answer.explanation));
}

std::string_view template_for(const Replies& replies, Verdict verdict) {
  if (verdict == Verdict::kAsk && !replies.ask.empty()) return replies.ask;
  if (is_stop(verdict)) return replies.deny;
  return verdict == Verdict::kWarn && !replies.warn.empty() ? replies.warn : replies.abstain;
}

}  // namespace

const Protocol& protocol_of(const Json& payload) {
  for (const Protocol& protocol : kProtocols) {
    if (protocol.recognizes(payload)) return protocol;
  }
  return kUnknown;
}

std::string reply_text(const Protocol& protocol, const Review& answer) {
  const std::string_view form = template_for(protocol.replies, answer.verdict);
  if (form.empty()) return "";
  const bool is_brief = protocol.replies.is_brief && is_stop(answer.verdict);
  const std::string text = replace_all(form, "%", Json(is_brief ? brief_message(answer) : answer.message).dump());
  const bool adds_details = protocol.replies.has_details && is_stop(answer.verdict);
  return (adds_details ? with_details(Json::parse(text), answer).dump() : text) + '\n';
}

}  // namespace guard
