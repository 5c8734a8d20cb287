#pragma once

#include "policy/policy.h"
#include "scan/results.h"

namespace guard::checks {

// The built-in check: the critical findings that `content` would add to the file at `path`, which is absolute.
std::vector<scan::Hit> new_critical_hits(const std::string& path, std::string_view content, const Policy& policy);

}  // namespace guard::checks
