#pragma once

#include <string>
#include <vector>

namespace guard {

// What the policy tells an analysis.
struct Settings {
  std::vector<std::string> temp_roots = {"/tmp", "/var/tmp"};

  // Patterns for the names right under a temp root that belong to something else that is running.
  std::vector<std::string> reserved_names = {"octopus-*", "tmux-*",           "ssh-*", ".X11-unix", ".ICE-unix",
                                             ".s.PGSQL*", "systemd-private-*"};

  // Absolute patterns for the path classes `protected` and `guard`. Each also covers what lies below it.
  std::vector<std::string> protected_paths;
  std::vector<std::string> guard_paths;

  // Packs by ID or dotted prefix. The longest entry that fits a pack decides, and of equal ones the last.
  struct PackChoice {
    std::string prefix;
    bool is_enabled = true;
  };
  std::vector<PackChoice> packs;

  // When set, this pack applies and no other.
  std::string only_pack;

  // A file is being read, not a command about to run: every function and branch counts, called or not.
  bool is_scan = false;

  // Embedded code is parsed even when nothing in its text could match a rule.
  bool parses_everything = false;
};

}  // namespace guard
