#pragma once

#include "model/rule.h"

namespace guard {

// No policy changes the verdict on these.
constexpr bool is_self_protection(const Rule& rule) { return rule.pack == "core.guard"; }

// These are on whichever packs are, and yield to no marker, project file or allowlist.
constexpr bool is_firm(const Rule& rule) { return is_self_protection(rule) || rule.id == "core.filesystem:rm-rf-root"; }

}  // namespace guard
