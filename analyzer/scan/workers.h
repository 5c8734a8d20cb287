#pragma once

#include <cstddef>
#include <functional>

namespace guard::scan {

// Calls `work` with each index below `count`, on up to `threads` threads. It must not throw.
void for_each_in_parallel(size_t count, size_t threads, const std::function<void(size_t)>& work);

}  // namespace guard::scan
