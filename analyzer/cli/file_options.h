#pragma once

#include "cli/command_line.h"
#include "scan/targets.h"

// How `scan` and `check` choose their files.
namespace guard {

// The repository around the folder, or else the folder.
std::string project_root(const std::string& cwd);

// By --staged and --diff, narrowed to `paths`. Without those flags, what lies at `paths`, or else in `default_folder`.
std::vector<scan::Target> chosen_targets(const CommandLine& line, const std::vector<std::string>& paths,
                                         const std::string& default_folder, const std::string& root);

}  // namespace guard
