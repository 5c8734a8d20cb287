#include "hooks/hook.h"

#include <unistd.h>

#include "base/budget.h"
#include "base/error.h"
#include "base/files.h"
#include "base/json.h"
#include "base/strings.h"
#include "gate/review.h"

namespace guard {
namespace {

Json reply_to(const Review& answer) {
  Json output = Json::object({{"hookEventName", "PreToolUse"}});
  if (answer.verdict == Verdict::kWarn) {
    return Json::object(
        {{"systemMessage", answer.message}, {"hookSpecificOutput", output.set("additionalContext", answer.message)}});
  }
  output.set("permissionDecision", answer.verdict == Verdict::kAsk ? "ask" : "deny")
      .set("permissionDecisionReason", answer.message)
      .set("ruleId", answer.rule_id)
      .set("packId", answer.pack_id)
      .set("severity", name_of(answer.severity))
      .set("confidence", answer.confidence)
      .set("remediation", Json::object({{"safeAlternative", answer.alternative}, {"explanation", answer.explanation}}));
  return Json::object({{"hookSpecificOutput", output}});
}

}  // namespace

int run_hook() {
  const Json payload = Json::parse(read_all(STDIN_FILENO, kMaxPayloadBytes, "the payload"));
  if (!payload.is_object()) throw Error(ErrorCode::kInvalidPayload, "the payload is not a JSON object");
  const Json command = payload["tool_input"]["command"];
  if (!is_one_of(payload["tool_name"].text(), {"Bash", "Monitor"}) || !command.is_string()) return 0;

  const Review answer =
      review({.agent = "claude-code",
              .cwd = payload.has("cwd") ? std::string(payload["cwd"].text()) : current_directory(),
              .command = std::string(command.text()),
              .can_ask = !is_one_of(payload["permission_mode"].text(), {"bypassPermissions", "dontAsk"})});
  if (answer.verdict == Verdict::kAllow || write_all(STDOUT_FILENO, reply_to(answer).dump() + '\n')) return 0;
  write_all(STDERR_FILENO, answer.message + '\n');
  return is_stop(answer.verdict) ? 2 : 0;
}

}  // namespace guard
