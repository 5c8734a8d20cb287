#include "config/setting.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "machine/disk_world.h"

namespace guard {

std::string Origin::resolve(std::string_view path) const {
  const DiskWorld world;
  std::string absolute(path);
  if (path == "~" || path.starts_with("~/")) {
    absolute = cat(environment_value("HOME"), '/', path.substr(1));
  } else if (!path.starts_with('/')) {
    const std::string root = location.kind == LayerKind::kProject ? location.folder : world.nearest_with(cwd, ".git");
    absolute = join_path(root.empty() ? cwd : root, path);
  }
  return world.resolve(absolute).value_or(normalize_path(absolute));
}

const Setting* find_setting(std::string_view key) {
  const std::span<const Setting> settings = all_settings();
  const auto found = std::find_if(settings.begin(), settings.end(), [key](auto& each) { return each.key == key; });
  return found == settings.end() ? nullptr : &*found;
}

std::string describe_value(const Entry& entry) {
  if (entry.name.empty() || entry.value.starts_with('{')) return entry.value;
  if (is_one_of(entry.value, {"add", "remove"})) return cat(entry.value, ' ', entry.name);
  return cat(entry.name, " = ", entry.value);
}

}  // namespace guard
