#pragma once

#include <string>
#include <vector>

#include "policy/policy.h"

namespace guard {

// A labelled command that got another verdict than its label.
struct Mismatch {
  enum class Kind : uint8_t { kMiss, kFalseStop, kWrongAnswer };

  Kind kind;
  std::string command;
  std::string cause;
  std::string file;
  int line = 0;
};
template <>
inline constexpr std::string_view kNames<Mismatch::Kind>[] = {"miss", "false stop", "wrong answer"};

// Runs a rule's examples, and its own alternative, on a made-up machine with the rule's pack turned on.
std::vector<Mismatch> check_examples(const RuleRef& rule, const Catalog& catalog);

}  // namespace guard
