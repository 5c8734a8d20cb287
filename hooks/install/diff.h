#pragma once

#include <string>

#include "hooks/install/installer.h"

namespace guard {

// A unified diff with one hunk, from the first line that differs to the last.
std::string unified_diff(const FileChange& change);

}  // namespace guard
