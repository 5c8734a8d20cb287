#pragma once

#include <array>
#include <string_view>

#include "hooks/install/settings_format.h"
#include "model/agent_files.h"

namespace guard {

// One of guard's entries in a settings file.
struct Slot {
  std::string_view list;   // a dotted path; empty when the whole file is the list
  std::string_view entry;  // JSON, in which `%` stands for the hook's command, or for the path of the plugin
};

// What guard keeps in a JSON file, though some hosts then read none of the file.
enum class JsonExtra : uint8_t { kComment, kByteOrderMark };

// How guard is registered with one agent. model/agent_files.h says where.
struct Registration {
  std::string_view program;                // on PATH when the agent is present
  const SettingsFormat* format = nullptr;  // null when a plugin is all it takes
  std::array<Slot, 2> slots;
  bool fails_open = false;       // only exit code 2 stops a call, so the shell that runs the hook must see to that
  bool needs_version = false;    // the file must say `"version": 1`
  Flags<JsonExtra> cannot_read;  // as seen with the real agent
  std::string_view plugin;       // the name of a file in hooks/plugins
  std::string_view off_switch;   // a dotted path and the value that turns every hook off, as `PATH=VALUE`
  std::string_view probe;        // the least payload that tells this agent apart, with `%` for a command
  std::string_view next_step;    // what is left to the user
};

const Registration& registration_of(Agent agent);

}  // namespace guard
