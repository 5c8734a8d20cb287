#pragma once

namespace guard {

// Readies the allocator behind the program's `new`, and makes tree-sitter use it too. Call it first in `main`.
void set_up_allocator();

}  // namespace guard
