#pragma once

#include "base/json.h"
#include "checks/results.h"
#include "gate/tool_call.h"
#include "policy/decide.h"

namespace guard {

// What the checks and the judge say. They add findings to a judgment, so that replies, allow-once and history treat
// them like the rules' own, and they never change a ruling. Must outlive the judgment's use.
class Layers {
 public:
  // Inline, so that an ordinary command touches no page of the layers' code.
  static bool may_apply(const ToolCall& call, const Policy& policy) {
    return !call.writes.empty() || policy.judge.provider != JudgeProvider::kNone;
  }

  void consult(const ToolCall& call, const Policy& policy, Judgment& judgment);

  void add_check_results(std::vector<checks::Result> results, Judgment& judgment);

  // No marker lifts what these layers stop.
  [[nodiscard]] bool has_objected() const { return has_objected_; }

  // The output of the checks that objected, for the end of a message.
  [[nodiscard]] std::string quoted_output() const;

  // Whether the history should have the call even when it is allowed.
  [[nodiscard]] bool is_notable() const { return !results_.empty() || has_judge_failed_; }
  void add_to_record(Json& record) const;

 private:
  void ask_judge(const ToolCall& call, const Policy& policy, Judgment& judgment);

  std::vector<checks::Result> results_;  // the findings' rule IDs point into these
  Json opinion_;
  bool has_judge_failed_ = false;
  bool has_objected_ = false;
};

}  // namespace guard
