#include "gate/safekeeping.h"

#include <map>

#include "base/error.h"
#include "machine/disk_world.h"
#include "policy/markers.h"
#include "store/capture.h"

namespace guard {
namespace {

// All snapshots together may take this many times the limit of one.
constexpr size_t kRoomInSnapshots = 10;

struct Claim {
  Ruling* ruling;
  AtRisk risk;
};

void fall_short(const Claim& claim, std::string_view why) {
  if (claim.ruling->needs_snapshot && !why.empty()) withhold_lift(*claim.ruling, why);
}

}  // namespace

Safekeeping save_work_at_risk(Judgment& judgment, const Policy& policy, std::string_view command) {
  std::map<std::string, std::vector<Claim>> claims_by_work_tree;
  for (size_t i = 0; i < judgment.decision.rulings.size(); ++i) {
    Ruling& ruling = judgment.decision.rulings[i];
    if (ruling.lift == Lift::kNone && ruling.verdict != Verdict::kAsk) continue;
    for (const AtRisk& risk :
         recoverability_of(judgment.analysis.findings[i], judgment.analysis, DiskWorld()).at_risk) {
      claims_by_work_tree[risk.work_tree].push_back({&ruling, risk});
    }
  }

  Safekeeping result;
  for (const auto& [work_tree, claims] : claims_by_work_tree) {
    try {
      Capture capture(work_tree);
      for (const Claim& claim : claims) fall_short(claim, capture.add(claim.risk));
      const Snapshot snapshot = capture.read(policy.snapshots.max_bytes);
      if (snapshot.files.empty()) continue;
      result.snapshots.push_back(save_snapshot(snapshot, command, policy.snapshots.expiry_days));
      trim_snapshots(kRoomInSnapshots * policy.snapshots.max_bytes);
    } catch (const Error& error) {
      result.failure = error.describe();
      for (const Claim& claim : claims) fall_short(claim, result.failure);
    }
  }
  return result;
}

}  // namespace guard
