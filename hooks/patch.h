#pragma once

#include <string>
#include <vector>

#include "gate/tool_call.h"

namespace guard {

// What a patch in the `*** Begin Patch` format of the apply_patch tools does. Nothing for any other text.
std::vector<FileWrite> read_patch(std::string_view patch, const std::string& cwd);

}  // namespace guard
