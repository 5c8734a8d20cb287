#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/agent_files.h"

namespace guard {

// One agent's registration, for the user or for one project.
struct Site {
  Agent agent;
  std::string folder;    // the agent's or the project's; it is never removed
  std::string settings;  // empty when a plugin is all it takes
  std::string plugin;    // empty when there is none
};

// An empty `project` means the user's. Nothing when the agent has no such place.
std::optional<Site> site_of(Agent agent, const std::string& project);

// The root of the repository around the current folder, or else that folder.
std::string current_project();

// Its folder exists, or its program is on PATH.
bool is_present(Agent agent);

// A content is nothing when the file does not exist.
struct FileChange {
  std::string path;
  std::optional<std::string> before;
  std::optional<std::string> after;
};

// Each gives the changes that it made, or would make in a dry run. On a file that it cannot parse, it throws first.
std::vector<FileChange> install(const Site& site, const std::string& program, bool is_dry_run);
std::vector<FileChange> uninstall(const Site& site, bool is_dry_run);

// What keeps the agent from reading its settings at all, such as "comments". Empty when nothing does.
std::string_view obstacle_in(const Site& site);

// The programs that the site has registered as guard.
std::vector<std::string> registered_programs(const Site& site);

}  // namespace guard
