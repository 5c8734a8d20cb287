#pragma once

#include <string>
#include <vector>

#include "base/json.h"
#include "gate/tool_call.h"

// Agents' own tools that write, edit or delete files. Names are in lower case.
namespace guard {

bool is_file_tool(std::string_view name);

std::vector<FileWrite> read_file_tool(std::string_view name, const Json& input, const std::string& cwd);

}  // namespace guard
