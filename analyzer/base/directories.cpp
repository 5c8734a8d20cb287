#include "base/directories.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"

namespace guard {
namespace {

UserDirectories own_directories() {
  return user_directories([](const char* name) { return std::string(environment_value(name)); });
}

}  // namespace

UserDirectories user_directories(const std::function<std::string(const char*)>& variable) {
  const std::string home = variable("HOME");
  const auto directory = [&](const char* name, std::string_view under_home) -> std::string {
    const std::string base = variable(name);
    if (base.starts_with('/')) return normalize_path(cat(base, "/guard"));
    return home.starts_with('/') ? normalize_path(cat(home, '/', under_home, "/guard")) : "";
  };
  return {directory("XDG_CONFIG_HOME", ".config"), directory("XDG_STATE_HOME", ".local/state")};
}

std::string config_directory() { return own_directories().config; }
std::string state_directory() { return own_directories().state; }

}  // namespace guard
