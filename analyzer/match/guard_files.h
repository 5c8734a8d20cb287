#pragma once

#include <string>
#include <vector>

#include "model/effect.h"
#include "model/settings.h"
#include "model/world.h"

namespace guard {

// The path class `guard`: policy, rules, state with its cache, the binary, and the agents' registrations of the hook.
// It asks the disk where symlinks lead only for an effect that could arrive there.
class GuardFiles {
 public:
  GuardFiles(const World& world, const Settings& settings, const std::string& project);

  // The effect is on this machine, and has been resolved.
  [[nodiscard]] bool are_changed_by(const Effect& effect) const;

 private:
  [[nodiscard]] bool is_project_policy(std::string_view path, const Effect& effect) const;
  [[nodiscard]] bool is_own(std::string_view path, const Effect& effect) const;
  [[nodiscard]] bool unregisters_hook(std::string_view path, const Effect& effect) const;
  [[nodiscard]] std::string real_path_if_near(const std::string& file, std::string_view path,
                                              const Effect& effect) const;
  [[nodiscard]] bool weakens(const std::string& settings_file, std::string_view path, const Effect& effect) const;

  const World& world_;
  std::string project_;
  std::vector<std::string> own_;
  std::string program_;
  std::vector<std::string> hook_files_;
  std::vector<std::string> project_hook_files_;  // of a project at `/`
};

}  // namespace guard
