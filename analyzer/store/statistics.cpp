#include "store/statistics.h"

#include <set>

#include "base/strings.h"
#include "model/firm_rules.h"
#include "policy/decide.h"
#include "store/redaction.h"

namespace guard {
namespace {

constexpr int kStatisticsVersion = 1;
constexpr size_t kOverridesWorthAnEntry = 3;
constexpr size_t kDateSize = 10;

Json counts_by_name(std::span<const std::string_view> names, const std::map<std::string, size_t, std::less<>>& counts) {
  Json json = Json::object();
  for (const std::string_view name : names) {
    const auto found = counts.find(name);
    json.set(name, found == counts.end() ? 0 : found->second);
  }
  return json;
}

bool is_held_exactly(const Json& record) {
  return record["tool"].text() == "shell" && !record.has("fullSize") && !contains(record["command"].text(), kRedacted);
}

}  // namespace

void Statistics::add(const Json& record) {
  const auto count = [](Counts& counts, const Json& entry) {
    const Verdict verdict = from_name<Verdict>(entry["verdict"].text()).value_or(Verdict::kAllow);
    counts.stops += is_stop(verdict) ? 1 : 0;
    counts.overrides += entry.has("lift") ? 1 : 0;
    counts.warnings += verdict == Verdict::kWarn ? 1 : 0;
  };
  ++total_;
  ++verdicts_[std::string(record["verdict"].text())];
  if (record.has("lift")) ++lifts_[std::string(record["lift"].text())];
  count(days_[std::string(record["time"].text().substr(0, kDateSize))], record);

  std::set<std::string_view> seen;
  for (const Json& finding : record["findings"].items()) {
    // A lift counts only where the call went ahead.
    if ((finding.has("lift") && !record.has("lift")) || !seen.insert(finding["ruleId"].text()).second) continue;
    RuleCounts& rule = rules_[std::string(finding["ruleId"].text())];
    count(rule, finding);
    if (!is_one_of(finding["lift"].text(), {name_of(Lift::kMarker), name_of(Lift::kAllowOnce)})) continue;
    ++rule.by_hand;
    if (is_held_exactly(record)) ++rule.commands[std::string(record["command"].text())];
  }
}

Json Statistics::counts_json(Json json, const Counts& counts) {
  return json.set("stops", counts.stops).set("warnings", counts.warnings).set("overrides", counts.overrides);
}

// An entry for the one command is narrower, so it is preferred where it would do.
Json Statistics::suggestions() const {
  Json list = Json::array();
  for (const auto& [id, rule] : rules_) {
    const std::string_view pack = std::string_view(id).substr(0, id.find(':'));
    if (rule.by_hand < kOverridesWorthAnEntry || is_firm({.id = id, .pack = pack}) || pack == "check") continue;
    const auto usual = std::find_if(rule.commands.begin(), rule.commands.end(),
                                    [&, total = rule.by_hand](auto& each) { return each.second == total; });
    // The judge has no rule for an entry to name.
    if (pack == "judge" && usual == rule.commands.end()) continue;
    const std::string entry = usual == rule.commands.end() ? shell_quote(id) : "--command " + shell_quote(usual->first);
    list.push(
        Json::object({{"ruleId", id},
                      {"overrides", rule.by_hand},
                      {"command", cat("guard allowlist add ", entry, " --project --reason 'often overridden'")}}));
  }
  return list;
}

Json Statistics::summary(size_t top_rules) const {
  std::vector<std::pair<std::string, Counts>> ranked(rules_.begin(), rules_.end());
  const auto sum = [](const Counts& counts) { return counts.stops + counts.warnings + counts.overrides; };
  std::stable_sort(ranked.begin(), ranked.end(), [&](auto& a, auto& b) { return sum(a.second) > sum(b.second); });
  ranked.resize(std::min(ranked.size(), top_rules));
  Json rules = Json::array();
  for (const auto& [id, counts] : ranked) rules.push(counts_json(Json::object({{"ruleId", id}}), counts));
  Json days = Json::array();
  for (const auto& [date, counts] : days_) days.push(counts_json(Json::object({{"date", date}}), counts));
  return Json::object({{"version", kStatisticsVersion},
                       {"total", total_},
                       {"verdicts", counts_by_name(kNames<Verdict>, verdicts_)},
                       {"overrides", counts_by_name(std::span(kNames<Lift>).subspan(1), lifts_)},
                       {"rules", rules},
                       {"days", days},
                       {"suggestions", suggestions()}});
}

}  // namespace guard
