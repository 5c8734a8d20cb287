#include "report/rule_lookup.h"

#include "base/strings.h"
#include "model/firm_rules.h"
#include "policy/verdicts.h"

namespace guard {
namespace {

constexpr size_t kMaxSuggestions = 5;

}  // namespace

RuleRef find_rule(const Catalog& catalog, std::string_view typed_id) {
  const std::string id = to_lower(trim(typed_id));
  if (const std::optional<RuleRef> rule = catalog.find_rule(id)) return *rule;
  std::vector<std::string_view> like;
  for (const std::string& part : {id, id.substr(id.rfind(':') + 1)}) {
    for (const RuleRef& rule : like.empty() ? catalog.rules() : std::vector<RuleRef>()) {
      if (like.size() < kMaxSuggestions && contains(rule.describe().id, part)) like.push_back(rule.describe().id);
    }
  }
  throw Error(ErrorCode::kUnknownRule, cat("there is no rule `", id, "`; ",
                                           like.empty() ? "`guard packs -v` lists them" : "try " + join(like, ", ")));
}

std::string_view severity_of(const Rule& rule) { return rule.is_by_target ? "by-target" : name_of(rule.severity); }
bool is_on(const RuleRef& rule, const Policy& policy) {
  return is_enabled(rule.pack(), policy.settings) || is_firm(rule.describe());
}

Json rule_json(const RuleRef& reference, const Policy& policy) {
  const Rule rule = reference.describe();
  Json examples = Json::object({{"match", Json::array()}, {"pass", Json::array()}});
  for (const Example& example : reference.examples())
    examples[example.must_match ? "match" : "pass"].push(example.command);
  return Json::object({{"id", rule.id},
                       {"packId", rule.pack},
                       {"enabled", is_on(reference, policy)},
                       {"severity", severity_of(rule)},
                       {"verdict", name_of(verdict_for(rule, rule.severity, policy))},
                       {"recovery", name_of(rule.recovery)},
                       {"reason", rule.reason},
                       {"safeAlternative", rule.alternative},
                       {"advice", rule.advice},
                       {"examples", examples},
                       {"file", reference.pack().file},
                       {"line", reference.line()}});
}

}  // namespace guard
