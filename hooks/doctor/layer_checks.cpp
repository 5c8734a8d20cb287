#include "base/files.h"
#include "base/process.h"
#include "base/strings.h"
#include "hooks/doctor/checks.h"
#include "judge/consult.h"
#include "policy/policy.h"

namespace guard {
namespace {

Check check_checks(const std::vector<CheckSetting>& settings) {
  std::vector<std::string_view> trusted;
  std::vector<std::string_view> waiting;
  bool runs_at_commit = false;
  for (const CheckSetting& setting : settings) {
    (setting.is_trusted ? trusted : waiting).push_back(setting.id);
    runs_at_commit |= setting.events.has(CheckEvent::kPreCommit);
  }
  if (!waiting.empty()) {
    return {"checks", Health::kFault,
            "not trusted, so writes and commits of their files are refused: " + join(waiting, ", "),
            "Read them, then run `guard trust`."};
  }
  return {"checks", Health::kOk, join(trusted, ", "),
          runs_at_commit ? "They run at a commit only after `guard install --pre-commit`." : ""};
}

// The provider is not asked: that may cost money, and the agent's environment is the one that counts.
Check check_judge(const JudgeSetting& judge) {
  const std::string& variable = judge.key_variable;
  if (judge.provider != JudgeProvider::kProgram) {
    ProcessRequest curl{.argv = {"curl", "-q", "--version"}};
    if (!variable.empty()) curl.environment = {variable};
    if (run_process(curl).status != 0) return {"judge", Health::kFault, "curl cannot be run", "Install curl."};
  }
  if (!variable.empty() && environment_value(variable.c_str()).empty()) {
    return {"judge", Health::kFault, variable + " is not set", "Set it in the environment that starts the agent."};
  }
  if (const std::string failure = opinion::last_failure(); !failure.empty()) {
    return {"judge", Health::kWarning, "the last question failed at " + failure,
            "See to the provider. Until it answers, only the rules decide."};
  }
  return {"judge", Health::kOk, cat(name_of(judge.provider), ", with no failure on record")};
}

}  // namespace

std::vector<Check> check_layers(const Policy& policy) {
  std::vector<Check> checks;
  if (!policy.checks.empty()) checks.push_back(check_checks(policy.checks));
  if (policy.judge.provider != JudgeProvider::kNone) checks.push_back(check_judge(policy.judge));
  return checks;
}

}  // namespace guard
