#pragma once

#include <optional>
#include <string_view>

#include "syntax/language.h"

namespace guard::scan {

// What runs a piece of code, and the options that decide whether it goes on after a failure.
struct Shell {
  Language language = Language::kBash;
  bool exits_on_error = false;
  bool rejects_unset = false;
};

inline constexpr Shell kStrictShell = {.exits_on_error = true};

// The program that a line such as `/usr/bin/env -S bash -eu` starts, without its folder.
std::string_view interpreter_name(std::string_view command_line);

// Nothing when the program is not an interpreter that we know.
std::optional<Shell> shell_of(std::string_view command_line);

// The rest of a first line that starts with `#!`, or empty.
std::string_view shebang_of(std::string_view text);

}  // namespace guard::scan
