#pragma once

#include <optional>
#include <string>

#include "model/agent_files.h"

namespace guard {

// The agent's plugin as one file that starts `program`.
std::string plugin_text(Agent agent, const std::string& program);

// The program that a plugin starts. Nothing for a file that plugin_text did not make.
std::optional<std::string> program_in_plugin(std::string_view text);

}  // namespace guard
