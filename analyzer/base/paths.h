#pragma once

#include <string>
#include <string_view>

// Paths as text. These also take paths with globs and unknown parts, and never touch the disk.
namespace guard {

// `path` itself when it is absolute.
std::string join_path(std::string_view directory, std::string_view path);

// Drops `.`, repeated and trailing slashes, and folds `..` into its parent.
std::string normalize_path(std::string_view path);

// As basename(1) and dirname(1).
std::string_view base_name(std::string_view path);
std::string_view parent_path(std::string_view path);

// Both take normalized paths.
bool is_strictly_under(std::string_view path, std::string_view directory);
bool is_at_or_under(std::string_view path, std::string_view directory);

}  // namespace guard
