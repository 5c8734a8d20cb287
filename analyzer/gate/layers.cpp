#include "gate/layers.h"

#include "base/strings.h"
#include "base/unicode.h"
#include "checks/run.h"
#include "checks/written_script.h"
#include "judge/consult.h"
#include "judge/question.h"
#include "machine/disk_world.h"
#include "policy/allowlist.h"
#include "store/redaction.h"

namespace guard {
namespace {

using checks::Outcome;

constexpr size_t kMaxQuotedBytes = 9000;
constexpr size_t kMaxRecordedResults = 20;
constexpr size_t kMaxRecordedBytes = 500;

constexpr Rule kJudgeRule = {
    .id = "judge:destructive",
    .pack = "judge",
    .reason = "The rules cannot see what this does, and the judge expects it to delete or overwrite data for good.",
    .advice = "Use a read-only equivalent, narrow the scope, or make a backup first."};

Finding finding_on_call(const Rule& rule, const Judgment& judgment, std::string detail) {
  return {
      .rule = rule, .severity = rule.severity, .span = judgment.analysis.whole_input(), .detail = std::move(detail)};
}

void add_finding(Judgment& judgment, const Rule& rule, Verdict verdict, std::string detail) {
  judgment.analysis.findings.push_back(finding_on_call(rule, judgment, std::move(detail)));
  judgment.decision.rulings.push_back({verdict});
}

Rule rule_for(const checks::Result& result) {
  if (result.outcome == Outcome::kFailed) {
    return {.reason = "The new content fails a check.",
            .advice = "Fix what the check reports, and write the file again.",
            .verdict = Verdict::kRevise};
  }
  return {.reason = "The new content could not be checked.",
          .advice = "Tell the user, who can look into it with `guard check`.",
          .verdict = result.outcome == Outcome::kUntrusted ? Verdict::kBlock : Verdict::kAsk};
}

void warn_about_scripts(const ToolCall& call, const Policy& policy, Judgment& judgment) {
  for (const FileWrite& write : call.writes) {
    if (!write.content) continue;
    for (const scan::Hit& hit : checks::new_critical_hits(write.path, *write.content, policy)) {
      add_finding(judgment, hit.rule, Verdict::kWarn,
                  cat(write.path, ':', hit.start.line, " would run `", hit.text, '`'));
      judgment.analysis.findings.back().severity = hit.severity;
    }
  }
}

std::vector<checks::File> written_files(const ToolCall& call) {
  std::vector<checks::File> files;
  for (const FileWrite& write : call.writes) {
    const auto read = [&write] {
      if (!write.content) throw Error(ErrorCode::kInvalidPayload, "what the edit would leave in the file is not known");
      return *write.content;
    };
    if (!write.deletes) files.push_back({write.path, read});
  }
  return files;
}

}  // namespace

void Layers::consult(const ToolCall& call, const Policy& policy, Judgment& judgment) {
  const bool has_checks = !policy.checks.empty() && !call.writes.empty();
  const auto deadline = has_checks ? checks::Clock::now() + kLayersTimeLimit : checks::Clock::time_point();
  if (policy.judge.provider != JudgeProvider::kNone) {
    if (call.command && !is_stop(judgment.decision.verdict())) ask_judge(call, policy, judgment);
    opinion::withhold_key(policy.judge);
  }
  if (judgment.decision.verdict() > Verdict::kAsk) return;
  warn_about_scripts(call, policy, judgment);
  if (!has_checks) return;
  add_check_results(checks::run_checks(policy.checks, CheckEvent::kWrite, written_files(call), deadline), judgment);
}

void Layers::ask_judge(const ToolCall& call, const Policy& policy, Judgment& judgment) {
  const Analysis& analysis = judgment.analysis;
  if (!opinion::is_in_grey_zone(analysis) ||
      is_allowlisted(finding_on_call(kJudgeRule, judgment, ""), analysis, policy, DiskWorld())) {
    return;
  }
  const Json facts = opinion::facts_of(analysis, call.start(), policy.settings.protected_paths);
  const auto [probability, is_cached, failure] = opinion::consult(policy.judge, facts);
  opinion_ = probability ? Json::object({{"probability", *probability}, {"cached", is_cached}})
                         : Json::object({{"failure", failure}});
  has_judge_failed_ = !probability;
  if (!probability || *probability < policy.judge.low) return;
  has_objected_ = true;
  add_finding(judgment, kJudgeRule, *probability < policy.judge.high ? Verdict::kRevise : Verdict::kBlock,
              "the probability is " + format_fixed(*probability, 2));
}

void Layers::add_check_results(std::vector<checks::Result> results, Judgment& judgment) {
  results_ = std::move(results);
  std::stable_partition(results_.begin(), results_.end(), [](auto& result) { return result.objects(); });
  for (const checks::Result& result : results_) {
    if (!result.objects()) break;
    has_objected_ = true;
    Rule rule = rule_for(result);
    rule.id = result.rule_id;
    rule.pack = "check";
    add_finding(judgment, rule, rule.verdict.value_or(Verdict::kAsk), result.summary());
  }
}

std::string Layers::quoted_output() const {
  std::string text;
  for (const checks::Result& result : results_) {
    if (result.output.empty()) continue;
    text += cat("\nOutput of ", result.rule_id, " on ", printable(result.files.front()), ':', result.quoted_output());
  }
  return abbreviate(text, kMaxQuotedBytes);
}

void Layers::add_to_record(Json& record) const {
  if (!opinion_.is_null()) record.set("judge", opinion_);
  if (has_judge_failed_ && !record.has("ruleId")) record.set("ruleId", "judge:failure");
  if (results_.empty()) return;
  Json list = Json::array();
  for (checks::Result result : std::span(results_).first(std::min(results_.size(), kMaxRecordedResults))) {
    result.files.resize(std::min(result.files.size(), kMaxRecordedResults));
    result.output = redact(result.output, kMaxRecordedBytes);
    list.push(result.as_json());
  }
  record.set("checks", list);
  if (!record.has("ruleId")) record.set("ruleId", results_.front().rule_id);
}

}  // namespace guard
