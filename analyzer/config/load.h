#pragma once

#include <string>

#include "config/layer.h"
#include "policy/policy.h"

namespace guard {

// Where the machine's own files lie. Only a test's code can name others: a variable or an option for the system's
// folder would be a way round its locks. An empty folder is not used.
struct Folders {
  static Folders of_this_machine();

  std::string system;
  std::string user;
  std::string trust;
  std::string cache;
};

struct Configuration {
  Policy policy;
  std::vector<Layer> layers;  // those that have files: the system's, the user's, then projects from the outermost in
};

// A broken file does not throw: see Policy::load_error.
Configuration load_configuration(const std::string& cwd, const Folders& folders = Folders::of_this_machine());

// For commands that give no verdict on a command, where a broken file is an error.
Configuration load_valid_configuration(const std::string& cwd);

// The policy alone, from each of these.
Policy load_policy(const std::string& cwd);
Policy load_valid_policy(const std::string& cwd);

// Where a project's settings are written: the nearest folder that has some, within the repository if there is one.
Location project_location(const Configuration& configuration, const std::string& cwd);

}  // namespace guard
