#pragma once

#include <string>
#include <string_view>

#include "base/json.h"
#include "gate/review.h"

namespace guard {

// What a host reads on standard output: JSON in which each `%` stands for the message. Empty is silence.
struct Replies {
  std::string_view deny;  // empty: exit code 2, with the message on standard error
  std::string_view ask;
  std::string_view warn;
  std::string_view abstain;
  bool has_details = false;  // the host tolerates the rule, the remedy and the allow-once code beside its own keys
  bool is_brief = false;     // the host passes on only the start of the message
};

// How one host talks to its hooks. Keys may be dotted paths.
struct Protocol {
  std::string_view agent;
  bool (*recognizes)(const Json& payload);
  Replies replies;
  std::string_view directory_key;  // in the tool's input, where a call can have its own working directory
  bool (*can_ask)(const Json& payload) = nullptr;
  std::string_view tool_key = "tool_name";    // empty: the payload is about a shell command
  std::string_view input_key = "tool_input";  // empty: the payload itself
  std::string_view call_id_key;               // for a host that also runs other agents' hooks, and so guard twice
  bool hides_directory = false;               // a call can have its own working directory, which the payload leaves out
};

// Several hosts run Claude Code's hooks with payloads of their own, so only the payload tells who is calling.
const Protocol& protocol_of(const Json& payload);

// With its newline, or empty.
std::string reply_text(const Protocol& protocol, const Review& answer);

}  // namespace guard
