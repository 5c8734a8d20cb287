#include "config/load.h"

#include "base/directories.h"
#include "base/files.h"
#include "base/paths.h"
#include "config/merge.h"
#include "config/trust.h"
#include "engine/builtin.h"
#include "machine/disk_world.h"

namespace guard {
namespace {

// Every folder on the way down counts, so that a file in a subfolder cannot hide a stricter one above it.
std::vector<Location> locations_for(const std::string& cwd, const Folders& folders) {
  std::vector<Location> locations;
  const std::string_view home = environment_value("HOME");
  for (std::string_view folder = cwd; folder.starts_with('/'); folder = parent_path(folder)) {
    locations.push_back({LayerKind::kProject, std::string(folder)});
    if (folder == home || parent_path(folder) == "/") break;
  }
  if (!folders.user.empty()) locations.push_back({LayerKind::kUser, folders.user});
  if (!folders.system.empty()) locations.push_back({LayerKind::kSystem, folders.system});
  std::reverse(locations.begin(), locations.end());
  return locations;
}

std::vector<Layer> read_layers(const std::vector<Location>& locations, const Folders& folders) {
  std::vector<Layer> layers;
  // Projects may repeat each other's IDs, as a work tree within its own repository does.
  Catalog machine_rules = builtin_catalog();
  size_t machine_stamp = 0;
  for (const Location& location : locations) {
    Layer layer = read_layer(location, machine_rules, machine_stamp, folders.cache);
    if (layer.files.empty() && layer.errors.empty()) continue;
    if (location.kind == LayerKind::kProject) {
      layer.is_trusted = layer.errors.empty() && is_trusted(folders.trust, layer);
    } else if (layer.bundle) {
      machine_rules.add(layer.bundle);
      machine_stamp = layer.stamp;
    }
    layers.push_back(std::move(layer));
  }
  return layers;
}

std::shared_ptr<const Policy> policy_if_trusted(const std::vector<Layer>& layers, const std::string& cwd) {
  const auto needs_trust = [](const Layer& layer) { return has_standing(layer, Standing::kUntrusted); };
  if (std::none_of(layers.begin(), layers.end(), needs_trust)) return nullptr;
  std::vector<Layer> trusted = layers;
  for (Layer& layer : trusted) layer.is_trusted = true;
  return std::make_shared<const Policy>(merge_layers(trusted, cwd));
}

std::string real_folder(const std::string& cwd) {
  return !cwd.starts_with('/') || cwd == current_directory() ? cwd : DiskWorld().real_path(cwd);
}

}  // namespace

Folders Folders::of_this_machine() {
  // The cache decides verdicts as the files do, so it lies with the state that self-protection covers.
  const std::string state = state_directory();
  return {"/etc/guard", config_directory(), state.empty() ? "" : state + "/trust",
          state.empty() ? "" : state + "/cache"};
}

Configuration load_configuration(const std::string& cwd, const Folders& folders) {
  const std::string folder = real_folder(cwd);
  std::vector<Layer> layers = read_layers(locations_for(folder, folders), folders);
  Policy policy = merge_layers(layers, folder);
  policy.if_trusted = policy_if_trusted(layers, folder);
  return {std::move(policy), std::move(layers)};
}

Configuration load_valid_configuration(const std::string& cwd) {
  Configuration configuration = load_configuration(cwd);
  if (configuration.policy.load_error) throw Error(*configuration.policy.load_error);
  return configuration;
}

Policy load_policy(const std::string& cwd) { return load_configuration(cwd).policy; }
Policy load_valid_policy(const std::string& cwd) { return load_valid_configuration(cwd).policy; }

Location project_location(const Configuration& configuration, const std::string& cwd) {
  const std::string repository = DiskWorld().nearest_with(cwd, ".git");
  if (!configuration.layers.empty()) {
    const Location& nearest = configuration.layers.back().location;
    if (nearest.kind == LayerKind::kProject && nearest.folder.size() >= repository.size()) return nearest;
  }
  return {LayerKind::kProject, repository.empty() ? cwd : repository};
}

}  // namespace guard
