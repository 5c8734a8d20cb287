#include "policy/verdicts.h"

#include "base/dotted.h"
#include "model/firm_rules.h"

namespace guard {
namespace {

Verdict default_verdict(Severity severity) {
  constexpr Verdict kVerdicts[] = {Verdict::kAllow, Verdict::kWarn, Verdict::kRevise, Verdict::kBlock};
  return kVerdicts[static_cast<size_t>(severity)];
}

// `revise` ranks above `ask`, but an agent can lift it with a marker, so neither is as strict as the other.
bool is_as_strict(Verdict verdict, Verdict other) {
  return verdict >= other && !(verdict == Verdict::kRevise && other == Verdict::kAsk);
}

bool applies_to(const VerdictChoice& choice, const Rule& rule, Severity severity) {
  if (is_self_protection(rule)) return false;
  switch (choice.scope) {
    case VerdictChoice::Scope::kSeverity: return choice.name == name_of(severity);
    case VerdictChoice::Scope::kPack: return has_dotted_prefix(rule.pack, choice.name);
    default: return choice.name == rule.id;
  }
}

// A severity's default leaves a rule's own verdict alone.
Verdict chosen_verdict(const VerdictChoice& choice, const Rule& rule, Severity severity) {
  const bool restates_default =
      choice.scope == VerdictChoice::Scope::kSeverity && choice.verdict == default_verdict(severity);
  return restates_default ? rule.verdict.value_or(choice.verdict) : choice.verdict;
}

}  // namespace

Verdict own_verdict(const Rule& rule, Severity severity) { return rule.verdict.value_or(default_verdict(severity)); }

Verdict verdict_for(const Rule& rule, Severity severity, const Policy& policy) {
  Verdict verdict = own_verdict(rule, severity);
  for (const VerdictChoice& choice : policy.verdicts) {
    if (!applies_to(choice, rule, severity)) continue;
    const Verdict chosen = chosen_verdict(choice, rule, severity);
    const bool may_loosen = choice.may_loosen && !(choice.is_from_project && is_firm(rule));
    if (may_loosen || is_as_strict(chosen, verdict)) verdict = chosen;
  }
  return verdict;
}

bool loosens(const VerdictChoice& choice, const Policy& policy) {
  if (choice.verdict == Verdict::kBlock && choice.scope != VerdictChoice::Scope::kSeverity) return false;
  for (const RuleRef& each : policy.catalog.rules()) {
    const Rule rule = each.describe();
    for (const Severity severity : {rule.severity, rule.is_by_target ? Severity::kCritical : rule.severity}) {
      if (applies_to(choice, rule, severity) &&
          !is_as_strict(chosen_verdict(choice, rule, severity), verdict_for(rule, severity, policy))) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace guard
