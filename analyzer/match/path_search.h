#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/world.h"

namespace guard {

// How a pattern is read.
enum class Wildcards {
  kNone,
  kShell,   // `*` leaves out names that start with a dot
  kPolicy,  // it takes them too, and `**` stands for any number of folders, without following symlinks
};

// The paths on disk that an absolute pattern names, or nothing when there is too much to search.
// Only those at or below `within`, which may be a shell glob, are looked for.
std::optional<std::vector<std::string>> find_paths(const World& world, std::string_view pattern, Wildcards wildcards,
                                                   std::string_view within = "/");

}  // namespace guard
