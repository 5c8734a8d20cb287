#include "policy/examples.h"

#include "base/strings.h"
#include "model/memory_world.h"
#include "policy/decide.h"

namespace guard {

std::vector<Mismatch> check_examples(const RuleRef& rule, const Catalog& catalog) {
  static const MemoryWorld world;
  const Rule described = rule.describe();
  Policy policy{.catalog = catalog};
  policy.settings.packs.push_back({std::string(described.pack), true});
  policy.settings.protected_paths = {cat(MemoryWorld::kProject, "/protected")};
  const std::string file(rule.pack().file);

  std::vector<Mismatch> mismatches;
  for (const Example& example : rule.examples()) {
    const std::vector<Finding> findings =
        judge(example.command, MemoryWorld::kProject, policy, world).analysis.findings;
    const bool matches =
        std::any_of(findings.begin(), findings.end(), [&](auto& each) { return each.rule.id == described.id; });
    if (matches == example.must_match) continue;
    mismatches.push_back({matches ? Mismatch::Kind::kFalseStop : Mismatch::Kind::kMiss, std::string(example.command),
                          cat(described.id, matches ? " matches its `pass` example" : " does not match its example"),
                          file, example.line});
  }
  for (const std::string_view alternative : rule.alternatives()) {
    const auto [analysis, decision] = judge(alternative, MemoryWorld::kProject, policy, world);
    if (!is_stop(decision.verdict())) continue;
    mismatches.push_back(
        {Mismatch::Kind::kFalseStop, std::string(alternative),
         cat("the alternative of ", described.id, " is stopped by ", analysis.findings[decision.primary()].rule.id),
         file, rule.line()});
  }
  return mismatches;
}

}  // namespace guard
