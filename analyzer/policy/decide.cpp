#include "policy/decide.h"

#include "base/strings.h"
#include "engine/analyzer.h"

namespace guard {
namespace {

// Not in a pack, so that no file can turn it off.
constexpr Rule kBrokenPolicy = {.id = "core.guard:broken-policy",
                                .pack = "core.guard",
                                .reason = "A policy or rule file is broken, so what it would stop is not known.",
                                .alternative = "guard validate",
                                .advice = "Ask the user to fix the file.",
                                .verdict = Verdict::kAsk};

void weigh_confidence(Ruling& ruling, const Finding& finding, const Policy& policy) {
  if (!is_stop(ruling.verdict) || finding.confidence() >= policy.stop_confidence) return;
  const bool is_worth_asking = finding.confidence() >= policy.ask_confidence || finding.severity == Severity::kCritical;
  ruling.verdict = is_worth_asking ? Verdict::kAsk : Verdict::kWarn;
  ruling.why = cat("the confidence is only ", format_fixed(finding.confidence(), 2));
}

Ruling rule_on(const Finding& finding, const Analysis& analysis, const Policy& policy, const World& world) {
  Ruling ruling{finding.rule.verdict.value_or(policy.verdict_by_severity[static_cast<size_t>(finding.severity)])};
  if (finding.script != kNone && world.is_tracked(analysis.sources[finding.script].path)) {
    return {ruling.verdict == Verdict::kBlock ? Verdict::kAsk : Verdict::kAllow,
            "it is in a script that git tracks, which is the project's own"};
  }
  weigh_confidence(ruling, finding, policy);
  return ruling;
}

}  // namespace

int Decision::primary() const {
  const auto strictest = std::max_element(rulings.begin(), rulings.end(),
                                          [](const Ruling& a, const Ruling& b) { return a.verdict < b.verdict; });
  return strictest == rulings.end() ? kNone : static_cast<int>(strictest - rulings.begin());
}

Verdict Decision::verdict() const { return rulings.empty() ? Verdict::kAllow : rulings[primary()].verdict; }

Decision decide(const Analysis& analysis, const Policy& policy, const World& world) {
  Decision decision;
  for (const Finding& finding : analysis.findings)
    decision.rulings.push_back(rule_on(finding, analysis, policy, world));
  return decision;
}

Judgment judge(Analysis analysis, const Policy& policy, const World& world) {
  Decision decision = decide(analysis, policy, world);
  if (policy.load_error) {
    analysis.findings.push_back({.rule = kBrokenPolicy,
                                 .span = {0, 0, static_cast<uint32_t>(analysis.sources.front().text.size())},
                                 .detail = "the fault is " + policy.load_error->describe()});
    decision.rulings.push_back({Verdict::kAsk});
  }
  return {std::move(analysis), std::move(decision)};
}

Judgment judge(std::string_view command, const std::string& cwd, const Policy& policy, const World& world,
               Language language) {
  return judge(analyze_command(policy.catalog, world, policy.settings, command, cwd, language), policy, world);
}

}  // namespace guard
