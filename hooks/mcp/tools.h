#pragma once

#include <optional>
#include <string_view>

#include "base/json.h"

// The MCP server's tools. They only read: no history is written, and no allow-once code is issued or used.
namespace guard {

Json describe_mcp_tools();

// Nothing for an unknown tool. A failure is a result with `isError`, so that the model sees its cause.
std::optional<Json> call_mcp_tool(std::string_view name, const Json& arguments);

}  // namespace guard
