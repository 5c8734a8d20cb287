#pragma once

#include <string>
#include <vector>

#include "gate/tool_call.h"

namespace guard {

// What a patch in the `*** Begin Patch` format of the apply_patch tools does. Nothing for any other text.
std::vector<FileWrite> read_patch(std::string_view patch, const std::string& cwd);

// What a shell command does by handing such a patch to `apply_patch`, a program that Codex itself provides.
std::vector<FileWrite> read_patches_in_command(std::string_view command, const std::string& cwd);

}  // namespace guard
