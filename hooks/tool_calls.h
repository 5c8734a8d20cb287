#pragma once

#include <optional>

#include "base/json.h"
#include "gate/tool_call.h"
#include "hooks/protocols.h"

namespace guard {

// Nothing for a tool or an event that is none of guard's business.
// Throws when the payload should hold a command or a file's change, and that cannot be read.
std::optional<ToolCall> read_tool_call(const Protocol& protocol, const Json& payload);

// The folder that the agent's session is in.
std::string session_directory(const Json& payload);

}  // namespace guard
