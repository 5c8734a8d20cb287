#pragma once

#include <string>
#include <string_view>

#include "model/effect.h"

// What can be said of a path from its text, when it may hold globs and holes.
namespace guard {

// A word as a path from the root. One that starts with unknown text stays as it is, since it may be absolute.
std::string absolute_path(std::string_view cwd, std::string_view word);

// The cwd after a change to the folder that `word` names.
std::string changed_directory(std::string_view cwd, std::string_view word);

// Whether a path has an unknown part that could hold `..`.
bool may_lead_anywhere(std::string_view path);

// Whether a name that may be a glob can be `name`.
bool may_be_name(std::string_view pattern, std::string_view name, bool is_glob);

// Whether `path` can be `target` or a folder above it.
bool may_cover(std::string_view path, std::string_view target, bool is_glob);

// Whether `path` can be at or under what the absolute `pattern` names.
bool may_be_within(std::string_view path, std::string_view pattern, bool is_glob);

// Whether a program is run by a path outside any `bin`. Such a ./uname is somebody's own program, whatever its name.
bool is_run_from_own_folder(std::string_view program);

// A glob that picks nothing out: `*`, `.*`, `*.*`, `?*`.
bool is_bare_glob(std::string_view name);

// A word as a variable or a line of output holds it: a glob becomes one of the names that it matches.
Text as_item(const Word& word);

// The classes that hold on any Unix machine: root, home, system, under-system, repository, git-data and device.
Flags<PathClass> standard_classes(std::string_view path, bool is_glob);

}  // namespace guard
