#pragma once

#include <cstddef>
#include <functional>

namespace guard::scan {

// Calls `work` with each index below `count`, on up to `threads` threads. It must not throw.
// The calling thread takes the indexes from the first up, and the others from the last down.
void for_each_from_both_ends(size_t count, size_t threads, const std::function<void(size_t)>& work);

}  // namespace guard::scan
