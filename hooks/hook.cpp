#include "hooks/hook.h"

#include <unistd.h>

#include "base/budget.h"
#include "base/error.h"
#include "base/files.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "gate/review.h"
#include "hooks/tool_calls.h"

namespace guard {
namespace {

int answer_by_exit_code(Verdict verdict, const std::string& message) {
  if (verdict != Verdict::kAllow) write_all(STDERR_FILENO, message + '\n');
  return is_stop(verdict) ? kExitRefused : 0;
}

}  // namespace

int run_hook() {
  const Json payload = Json::parse(read_all(STDIN_FILENO, kMaxPayloadBytes, "the payload"));
  if (!payload.is_object()) throw Error(ErrorCode::kInvalidPayload, "the payload is not a JSON object");
  const Protocol& protocol = protocol_of(payload);
  const std::optional<ToolCall> call = read_tool_call(protocol, payload);
  const Review answer = call ? review(*call) : Review();
  if (!protocol.replies.deny.empty() && write_all(STDOUT_FILENO, reply_text(protocol, answer))) return 0;
  return answer_by_exit_code(answer.verdict, answer.message);
}

int run_plain_hook(Language language) {
  const std::string command = read_all(STDIN_FILENO, kMaxPayloadBytes, "the command");
  const Review answer = review({.agent = "plain",
                                .cwd = current_directory(),
                                .command = std::string(trim(without_bom(command), "\r\n")),
                                .language = language});
  return answer_by_exit_code(answer.verdict, replace_all(answer.message, "\n", " "));
}

}  // namespace guard
