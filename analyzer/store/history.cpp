#include "store/history.h"

#include "base/paths.h"
#include "base/strings.h"
#include "store/log.h"
#include "store/redaction.h"
#include "store/state_files.h"

namespace guard {
namespace {

constexpr size_t kMaxCommandKept = 16 << 10;
constexpr size_t kMaxFindings = 20;
constexpr size_t kMaxMatchBytes = 300;

// The findings that had a say: the strictest first, and the lifted ones before those that only warn.
std::vector<size_t> notable_findings(const Decision& decision) {
  const auto rank = [&](size_t at) {
    const Ruling& ruling = decision.rulings[at];
    return std::tuple(is_stop(ruling.verdict), ruling.lift != Lift::kNone, ruling.verdict);
  };
  std::vector<size_t> order;
  for (size_t at = 0; at < decision.rulings.size(); ++at) {
    if (rank(at) != std::tuple(false, false, Verdict::kAllow)) order.push_back(at);
  }
  std::stable_sort(order.begin(), order.end(), [&](size_t a, size_t b) { return rank(a) > rank(b); });
  order.resize(std::min(order.size(), kMaxFindings));
  return order;
}

}  // namespace

Json judgment_record(const Subject& subject, const Judgment& judgment) {
  const auto& [analysis, decision] = judgment;
  const std::string command = redact(subject.text, kMaxCommandKept);
  Json record = new_record();
  record.set("time", format_time(current_time()))
      .set("agent", subject.agent)
      .set("cwd", subject.cwd)
      .set("tool", subject.is_file_tool ? "file" : "shell")
      .set("command", command)
      .set("verdict", name_of(decision.verdict()));
  if (std::max(subject.text.size(), command.size()) > kMaxCommandKept) record.set("fullSize", subject.text.size());

  Json findings = Json::array();
  for (const size_t at : notable_findings(decision)) {
    const Finding& finding = analysis.findings[at];
    const Ruling& ruling = decision.rulings[at];
    Json entry = Json::object({{"ruleId", finding.rule.id},
                               {"severity", name_of(finding.severity)},
                               {"verdict", name_of(ruling.verdict)},
                               {"text", redact(analysis.text_of(analysis.in_original(finding.span)), kMaxMatchBytes)}});
    if (!ruling.why.empty()) entry.set("why", redact(ruling.why, kMaxCommandKept));
    if (ruling.lift != Lift::kNone) entry.set("lift", name_of(ruling.lift));
    if (!record.has("ruleId")) {
      record.set("ruleId", finding.rule.id);
      if (entry.has("lift")) record.set("lift", entry["lift"]);
    }
    findings.push(entry);
  }
  return record.set("findings", findings);
}

bool HistoryFilter::admits(const Json& record) const {
  const auto has_rule = [&] {
    const std::vector<Json> findings = record["findings"].items();
    return std::any_of(findings.begin(), findings.end(), [&](const Json& finding) {
      const std::string_view id = finding["ruleId"].text();
      return glob_matches(rule, id) || glob_matches(rule + "[.:]*", id);
    });
  };
  return record["time"].text() >= since && (verdict.empty() || record["verdict"].text() == verdict) &&
         (agent.empty() || record["agent"].text() == agent) && (!only_overrides || record.has("lift")) &&
         (folder.empty() || is_at_or_under(record["cwd"].text(), folder)) && contains(record["command"].text(), text) &&
         (rule.empty() || has_rule());
}

}  // namespace guard
