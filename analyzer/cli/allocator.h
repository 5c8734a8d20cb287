#pragma once

namespace guard {

// Makes tree-sitter use the allocator that the program's `new` does. Call it before anything is parsed.
void share_allocator_with_parser();

}  // namespace guard
