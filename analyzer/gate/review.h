#pragma once

#include <string>

#include "gate/tool_call.h"
#include "model/rule.h"

namespace guard {

// The answer to a tool call, for a protocol to put into its own form.
struct Review {
  Verdict verdict = Verdict::kAllow;  // `ask` only when the host can ask
  std::string message;
  std::string rule_id;
  std::string pack_id;
  Severity severity = Severity::kLow;
  double confidence = 1;
  std::string alternative;
  std::string explanation;
  std::string allow_once_code;  // empty when no code was issued
  std::string allow_once_hash;
};

// Judges a tool call on this machine, and meets the decision's obligations.
Review review(const ToolCall& call);

}  // namespace guard
