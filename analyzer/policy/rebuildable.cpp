#include "policy/rebuildable.h"

#include "base/embed.h"
#include "base/paths.h"
#include "base/strings.h"
#include "base/yaml.h"
#include "match/path_patterns.h"

namespace guard {

GUARD_EMBED(build_outputs_yaml, GUARD_BUILD_OUTPUTS)

namespace {

bool fits_any(const YamlNode* patterns, std::string_view name) {
  const std::span<const YamlNode> items = YamlReader::items(patterns);
  return std::any_of(items.begin(), items.end(), [name](auto& item) { return glob_matches(item.scalar, name); });
}

bool is_build_output(const std::string& folder, const World& world) {
  static const YamlNode outputs = parse_yaml(build_outputs_yaml(), "rules/build-outputs.yml");
  if (has_hole(folder) || has_wildcard(base_name(folder))) return false;
  return std::any_of(outputs.children.begin(), outputs.children.end(), [&](const YamlNode& output) {
    if (!fits_any(output.find("folders"), base_name(folder))) return false;
    const std::vector<std::string> names = world.list(std::string(parent_path(folder)));
    return std::any_of(names.begin(), names.end(), [&](auto& name) { return fits_any(output.find("beside"), name); });
  });
}

}  // namespace

bool is_rebuildable(const Effect& effect, const World& world) {
  if (effect.place != Place::kLocal || !effect.classes.has(PathClass::kInProject) ||
      effect.classes.has_any({PathClass::kProtected, PathClass::kGuard})) {
    return false;
  }
  const std::string_view path = effect.path;
  if (may_lead_anywhere(path)) return false;
  // A glob with a slash after it may pass through a link.
  if (effect.is_glob && path.find('/', path.find_first_of("*?[")) != std::string_view::npos) return false;

  for (std::string folder = effect.resolved; folder.size() > 1; folder = std::string(parent_path(folder))) {
    if (world.kind(folder + "/.git") != FileKind::kMissing) return false;
    if (!is_build_output(folder, world)) continue;
    // Without a repository above it, nothing tells output from source.
    return world.kind(folder) != FileKind::kFile && !world.nearest_with(folder, ".git").empty() &&
           !world.is_tracked(folder);
  }
  return false;
}

bool is_build_output_at(const std::string& path, const World& world) {
  return is_rebuildable({.path = path, .resolved = path, .classes = {PathClass::kInProject}}, world);
}

}  // namespace guard
