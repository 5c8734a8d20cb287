#pragma once

namespace guard {

// Reads a payload from standard input and answers it. Gives the exit code.
int run_hook();

}  // namespace guard
