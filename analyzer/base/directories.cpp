#include "base/directories.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"

namespace guard {
namespace {

std::string user_directory(const char* variable, std::string_view under_home) {
  const std::string_view base = environment_value(variable);
  if (base.starts_with('/')) return normalize_path(cat(base, "/guard"));
  const std::string_view home = environment_value("HOME");
  return home.starts_with('/') ? normalize_path(cat(home, '/', under_home, "/guard")) : "";
}

}  // namespace

std::string config_directory() { return user_directory("XDG_CONFIG_HOME", ".config"); }
std::string state_directory() { return user_directory("XDG_STATE_HOME", ".local/state"); }
std::string cache_directory() { return user_directory("XDG_CACHE_HOME", ".cache"); }

}  // namespace guard
