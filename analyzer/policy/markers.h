#pragma once

#include "policy/decide.h"

namespace guard {

// Applies each `# guard-ok: reason` comment to the findings of the last command before it.
void apply_markers(Decision& decision, const Analysis& analysis, const Policy& policy, const World& world);

// Whether a marker is worth suggesting for this finding. It does not look at the disk, so it may be too hopeful.
bool may_yield_to_marker(const Finding& finding, const Analysis& analysis, const Policy& policy);

// Whether the command runs only if the hook can first save what it would discard.
bool depends_on_snapshot(const Decision& decision);

// Turns a marker's lift into a question for a human.
void withhold_lift(Ruling& ruling, std::string_view obstacle);

}  // namespace guard
