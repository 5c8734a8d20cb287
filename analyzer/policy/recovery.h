#pragma once

#include <string>
#include <vector>

#include "model/analysis.h"
#include "model/world.h"

namespace guard {

// What a command may take from one git work tree.
struct AtRisk {
  std::string work_tree;
  std::vector<std::string> paths;   // absolute; each goes with all that is below it
  bool takes_changes = false;       // to tracked files, staged or not
  std::string untracked_below;      // the folder whose untracked files go; may be empty
  bool may_take_ignored = false;    // the ignore rules may be other ones by then
  bool takes_repositories = false;  // those that are nested among the untracked files

  // Words that may name a commit whose files overwrite those in their way, tracked or not.
  std::vector<std::string> revisions;
  bool has_unknown_revision = false;
};

// Whether what a finding destroys could be had back.
struct Recoverability {
  std::string obstacle;         // why not; empty when it could, once `at_risk` is in a snapshot
  std::vector<AtRisk> at_risk;  // worth saving even when there is an obstacle
};

// Pure. What only git knows, such as which files are ignored, is checked when the snapshot is taken.
Recoverability recoverability_of(const Finding& finding, const Analysis& analysis, const World& world);

}  // namespace guard
