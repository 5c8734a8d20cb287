#pragma once

namespace guard {

// Speaks the Model Context Protocol on standard input and output, one message a line, until the input ends.
void serve_mcp();

}  // namespace guard
