#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/analysis.h"
#include "model/world.h"
#include "policy/policy.h"

namespace guard {

// What let a finding through that would have been stopped.
enum class Lift : uint8_t { kNone, kMarker, kAllowlist, kAllowOnce, kBypass };
template <>
inline constexpr std::string_view kNames<Lift>[] = {"none", "marker", "allowlist", "allow-once", "bypass"};

// The verdict on one finding.
struct Ruling {
  Verdict verdict = Verdict::kAllow;
  std::string why;  // when the verdict is not the one that the rule gives by default
  Lift lift = Lift::kNone;
  bool needs_snapshot = false;  // the lift holds only once the work tree has been saved
};

struct Decision {
  // The first finding with the strictest verdict, or kNone.
  [[nodiscard]] int primary() const;
  [[nodiscard]] Verdict verdict() const;

  std::vector<Ruling> rulings;  // one for each finding, in their order
  std::string_view note;        // a remark on the whole command, for whoever reads a refusal
};

// Pure, like the analysis.
Decision decide(const Analysis& analysis, const Policy& policy, const World& world);

struct Judgment {
  Analysis analysis;
  Decision decision;
};

using Analyze = std::function<Analysis(const Catalog&, const Settings&)>;

// Analyses under each catalog that the policy calls for, and decides. A broken policy adds a finding of its own.
Judgment judge(const Analyze& analyze, const Policy& policy, const World& world);

// The one way from a command to its verdict.
Judgment judge(std::string_view command, const std::string& cwd, const Policy& policy, const World& world,
               Language language = Language::kBash);

}  // namespace guard
