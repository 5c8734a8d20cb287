#include "policy/decide.h"

#include "base/strings.h"
#include "engine/analyzer.h"
#include "model/firm_rules.h"
#include "policy/allowlist.h"
#include "policy/markers.h"
#include "policy/rebuildable.h"
#include "policy/verdicts.h"

namespace guard {
namespace {

// Not in a pack, so that no file can turn it off.
constexpr Rule kBrokenPolicy = {.id = "core.guard:broken-policy",
                                .pack = "core.guard",
                                .reason = "A policy or rule file is broken, so what it would stop is not known.",
                                .alternative = "guard validate",
                                .advice = "Ask the user to fix the file.",
                                .verdict = Verdict::kAsk};

constexpr std::string_view kUntrustedNote =
    "This project's own guard files would allow this, but they are not trusted. The user can review them with "
    "`guard trust`.";

void weigh_confidence(Ruling& ruling, const Finding& finding, const Policy& policy) {
  if (!is_stop(ruling.verdict) || finding.confidence() >= policy.stop_confidence) return;
  const bool is_worth_asking = finding.confidence() >= policy.ask_confidence || finding.severity == Severity::kCritical;
  ruling.verdict = is_worth_asking || is_firm(finding.rule) ? Verdict::kAsk : Verdict::kWarn;
  ruling.why = cat("the confidence is only ", format_fixed(finding.confidence(), 2));
}

// Rules on the findings of one analysis, and keeps what they share.
class Arbiter {
 public:
  Arbiter(const Analysis& analysis, const Policy& policy, const World& world)
      : analysis_(analysis),
        policy_(policy),
        world_(world),
        // What the same line moves or links may end up in the build output.
        allows_build_output_(policy.allows_rebuildable &&
                             std::all_of(analysis.effects.begin(), analysis.effects.end(),
                                         [](const Effect& effect) { return effect.brought_from.empty(); })) {}

  Ruling rule_on(const Finding& finding) {
    Ruling ruling{verdict_for(finding.rule, finding.severity, policy_)};
    if (ruling.verdict != own_verdict(finding.rule, finding.severity)) ruling.why = "the policy says so";
    if (ruling.verdict == Verdict::kAllow) return ruling;
    if (allows_build_output_ && deletes_only_build_output(finding)) {
      return {Verdict::kAllow, "it deletes only untracked build output, which the policy allows"};
    }
    if (is_allowlisted(finding, analysis_, policy_, world_)) {
      return {Verdict::kAllow, "it is on an allowlist", Lift::kAllowlist};
    }
    if (finding.script != kNone && is_tracked(analysis_.sources[finding.script].path)) {
      const Verdict lesser = finding.is_unfinished ? Verdict::kWarn : Verdict::kAllow;
      return {ruling.verdict == Verdict::kBlock ? Verdict::kAsk : lesser,
              "it is in a script that git tracks, which is the project's own"};
    }
    weigh_confidence(ruling, finding, policy_);
    return ruling;
  }

 private:
  [[nodiscard]] bool deletes_only_build_output(const Finding& finding) const {
    const auto is_output = [&](int index) {
      const Effect& effect = analysis_.effects[index];
      return effect.kind == EffectKind::kDelete && is_rebuildable(effect, world_);
    };
    return !finding.effects.empty() && !is_firm(finding.rule) &&
           std::all_of(finding.effects.begin(), finding.effects.end(), is_output);
  }

  // Each look reads git's whole index, and one script can have many findings.
  bool is_tracked(const std::string& script) {
    const auto [entry, is_new] = tracked_.try_emplace(script);
    if (is_new) entry->second = world_.is_tracked(script);
    return entry->second;
  }

  const Analysis& analysis_;
  const Policy& policy_;
  const World& world_;
  bool allows_build_output_;
  std::map<std::string, bool> tracked_;
};

Verdict strictest_on_firm_rules(const Judgment& judgment) {
  Verdict strictest = Verdict::kAllow;
  for (size_t i = 0; i < judgment.analysis.findings.size(); ++i) {
    if (is_firm(judgment.analysis.findings[i].rule)) {
      strictest = std::max(strictest, judgment.decision.rulings[i].verdict);
    }
  }
  return strictest;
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
  Arbiter arbiter(analysis, policy, world);
  for (const Finding& finding : analysis.findings) decision.rulings.push_back(arbiter.rule_on(finding));
  apply_markers(decision, analysis, policy, world);
  return decision;
}

Judgment judge(const Analyze& analyze, const Policy& policy, const World& world) {
  const auto judge_with = [&](const Catalog& catalog) -> Judgment {
    Analysis analysis = analyze(catalog, policy.settings);
    Decision decision = decide(analysis, policy, world);
    if (policy.load_error) {
      analysis.findings.push_back({.rule = kBrokenPolicy,
                                   .span = analysis.whole_input(),
                                   .detail = "the fault is " + policy.load_error->describe()});
      decision.rulings.push_back({Verdict::kAsk});
    }
    return {std::move(analysis), std::move(decision)};
  };
  Judgment judgment = judge_with(policy.catalog);
  if (policy.catalog_without_untrusted) {
    Judgment plain = judge_with(*policy.catalog_without_untrusted);
    if (plain.decision.verdict() > judgment.decision.verdict()) judgment = std::move(plain);
  }
  if (policy.catalog_without_projects) {
    Judgment plain = judge_with(*policy.catalog_without_projects);
    if (strictest_on_firm_rules(plain) > strictest_on_firm_rules(judgment)) judgment = std::move(plain);
  }
  if (policy.if_trusted && is_stop(judgment.decision.verdict()) &&
      !is_stop(judge(analyze, *policy.if_trusted, world).decision.verdict())) {
    judgment.decision.note = kUntrustedNote;
  }
  return judgment;
}

Judgment judge(std::string_view command, const std::string& cwd, const Policy& policy, const World& world,
               Language language) {
  const auto analyze = [&](const Catalog& catalog, const Settings& settings) {
    return analyze_command(catalog, world, settings, command, cwd, language);
  };
  return judge(analyze, policy, world);
}

}  // namespace guard
