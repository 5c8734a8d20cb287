#include "config/layer_edit.h"

#include <fcntl.h>
#include <sys/file.h>

#include <filesystem>

#include "base/directories.h"
#include "base/files.h"
#include "config/trust.h"

namespace guard {
namespace {

std::optional<Layer> layer_at(const Location& location, const std::string& cwd) {
  for (Layer& layer : load_configuration(cwd).layers) {
    if (layer.location.policy_file() == location.policy_file()) return std::move(layer);
  }
  return std::nullopt;
}

bool has_nothing_withheld(const Layer& layer) {
  const auto is_in_force = [](const Entry& entry) { return entry.standing == Standing::kInForce; };
  return layer.errors.empty() && std::all_of(layer.entries.begin(), layer.entries.end(), is_in_force);
}

}  // namespace

Location user_location() {
  const std::string folder = config_directory();
  if (folder.empty()) throw Error(ErrorCode::kInvalidConfig, "there is no user policy; set HOME or XDG_CONFIG_HOME");
  return {LayerKind::kUser, folder};
}

void edit_layer(const Location& location, const std::string& cwd, const std::function<void()>& edit) {
  // If either step fails, so does the edit's own write, with the better message.
  std::error_code ignored;
  std::filesystem::create_directories(location.folder, ignored);
  const FileDescriptor lock(open(location.folder.c_str(), O_RDONLY | O_CLOEXEC));
  flock(lock.get(), LOCK_EX);

  if (location.kind != LayerKind::kProject) return edit();
  const std::optional<Layer> before = layer_at(location, cwd);
  edit();
  if (before && !before->is_trusted && !has_nothing_withheld(*before)) return;
  if (const std::optional<Layer> after = layer_at(location, cwd)) grant_trust(Folders::of_this_machine().trust, *after);
}

}  // namespace guard
