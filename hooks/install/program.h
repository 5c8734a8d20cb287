#pragma once

#include <optional>
#include <string>
#include <string_view>

// The guard binary, as a registration names it.
namespace guard {

// Absolute. A link on PATH is preferred to its target, since package managers keep the link across upgrades.
std::string own_program();

bool is_own_program(const std::string& path);

// Empty when there is none.
std::string find_on_path(std::string_view name);

// With `refuses_on_failure` it is a shell's list, whose exit code is 2 if guard is missing or killed.
std::string hook_command(std::string_view program, bool refuses_on_failure = false);

// The reverse of hook_command, when the program is a guard. A wrapper of the user's own gives nothing.
std::optional<std::string> program_in(std::string_view command);

}  // namespace guard
