#include "gate/review.h"

#include "config/load.h"
#include "machine/disk_world.h"
#include "policy/decide.h"
#include "report/wording.h"

namespace guard {

Review review(const ToolCall& call) {
  if (!call.command) return {};
  const Policy policy = load_policy(call.cwd);
  const Judgment judgment = judge(*call.command, call.cwd, policy, DiskWorld(), call.language);
  if (judgment.decision.verdict() == Verdict::kAllow) return {};

  const Finding& finding = judgment.analysis.findings[judgment.decision.primary()];
  Review answer{.verdict = judgment.decision.verdict(),
                .message = agent_message(judgment),
                .rule_id = std::string(finding.rule.id),
                .pack_id = std::string(finding.rule.pack),
                .severity = finding.severity,
                .confidence = finding.confidence(),
                .alternative = std::string(finding.rule.alternative),
                .explanation = std::string(finding.rule.reason)};
  if (answer.verdict == Verdict::kAsk && !call.can_ask) {
    answer.verdict = Verdict::kBlock;
    answer.message += "\nThis host cannot prompt for that, so the command was not run. Ask the user to run it.";
  }
  return answer;
}

}  // namespace guard
