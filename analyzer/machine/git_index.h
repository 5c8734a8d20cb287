#pragma once

#include <string_view>

namespace guard {

// Whether a git index (gitformat-index, versions 2 to 4) has `path` or something below it.
// It is read here because the analysis may not start git, and libgit2 would double the hook's start-up.
bool index_lists(std::string_view index, std::string_view path, size_t hash_size);

}  // namespace guard
