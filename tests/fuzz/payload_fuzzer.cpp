// A payload, through every protocol's decoding, patches and edits included, and back out as a reply.

#include "base/error.h"
#include "fuzz.h"
#include "hooks/tool_calls.h"

namespace guard {

void fuzz(std::string_view input) {
  Review answer{.verdict = Verdict::kBlock, .message = std::string(input)};
  const Protocol* protocol = nullptr;
  try {
    const Json payload = Json::parse(input);
    if (!payload.is_object()) return;
    protocol = &protocol_of(payload);
    if (const std::optional<ToolCall> call = read_tool_call(*protocol, payload)) answer.explanation = call->cwd;
  } catch (const Error&) {
    return;  // The hook then exits with 2.
  }
  require(protocol->replies.deny.empty() || Json::parse(reply_text(*protocol, answer)).is_object(),
          "the reply is JSON");
}

}  // namespace guard
