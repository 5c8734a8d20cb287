#pragma once

#include "syntax/language.h"

// Each reads standard input, answers, and gives the exit code.
namespace guard {

// The code that stops a tool call on every host, with the reason on standard error.
inline constexpr int kExitRefused = 2;

// For an agent's payload.
int run_hook();

// For a bare command, from a caller that has no protocol.
int run_plain_hook(Language language);

}  // namespace guard
