#pragma once

#include <string>
#include <vector>

#include "policy/decide.h"

namespace guard {

struct Safekeeping {
  std::vector<std::string> snapshots;  // their IDs
  std::string failure;                 // why one could not be taken
};

// Saves the work that lifted findings, and those that a human is asked about, would discard.
// A marker's lift that depends on a snapshot becomes `ask` when the snapshot cannot hold it all.
Safekeeping save_work_at_risk(Judgment& judgment, const Policy& policy, std::string_view command);

}  // namespace guard
