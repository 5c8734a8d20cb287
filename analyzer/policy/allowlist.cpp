#include "policy/allowlist.h"

#include "base/strings.h"
#include "match/path_patterns.h"
#include "model/firm_rules.h"

namespace guard {
namespace {

// A scope is about what the finding hits or, for a rule that names no paths, where it runs.
bool is_in_scope(const Finding& finding, const Analysis& analysis, const std::vector<std::string>& scope,
                 const World& world) {
  const auto is_inside = [&](const std::string& path) {
    return std::any_of(scope.begin(), scope.end(), [&](auto& pattern) { return may_be_within(path, pattern, false); });
  };
  if (finding.effects.empty()) {
    const std::string& cwd = finding.context.cwd;
    return finding.context.place == Place::kLocal && !has_hole(cwd) && is_inside(world.resolve(cwd).value_or(""));
  }
  return std::all_of(finding.effects.begin(), finding.effects.end(), [&](int index) {
    const Effect& effect = analysis.effects[index];
    return effect.place == Place::kLocal && !may_lead_anywhere(effect.path) && is_inside(effect.resolved);
  });
}

}  // namespace

bool is_allowlisted(const Finding& finding, const Analysis& analysis, const Policy& policy, const World& world) {
  if (is_firm(finding.rule)) return false;
  return std::any_of(policy.allowlist.begin(), policy.allowlist.end(), [&](const AllowlistEntry& entry) {
    const bool fits = entry.rule.empty() ? entry.command == trim(analysis.sources.front().text.view())
                                         : glob_matches(entry.rule, finding.rule.id);
    return fits && (entry.paths.empty() || is_in_scope(finding, analysis, entry.paths, world));
  });
}

}  // namespace guard
