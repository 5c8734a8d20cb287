#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace guard {

// The files at and below a folder whose names end in one of these, in order of their paths, through links too.
// A `path` that is no folder is given as it is, and so is a folder that cannot be listed, so that reading it fails.
// Throws kLimitReached for a tree that is far too large.
std::vector<std::string> find_files(const std::string& path, std::initializer_list<std::string_view> endings);

inline std::vector<std::string> find_rule_files(const std::string& path) { return find_files(path, {".yml", ".yaml"}); }

}  // namespace guard
