#include "config/layer.h"

#include <sys/stat.h>

#include "base/files.h"
#include "base/hash.h"
#include "base/paths.h"
#include "base/strings.h"
#include "catalog/compiler.h"
#include "catalog/find_files.h"
#include "config/layer_cache.h"
#include "config/policy_file.h"
#include "config/setting.h"

namespace guard {
namespace {

struct LayerFiles {
  std::optional<RuleFile> policy;
  std::vector<RuleFile> rules;
};

// A symlink that leads nowhere is there. So is a path that cannot be looked at, unless the whole layer is out of reach,
// as another user's home is.
bool is_there(const std::string& path, const Location& location) {
  struct stat status {};
  if (lstat(path.c_str(), &status) == 0) return true;
  return errno == EACCES && stat(location.folder.c_str(), &status) == 0;
}

LayerFiles read_files(Layer& layer) {
  const auto read = [&](const std::string& path) -> std::optional<RuleFile> {
    try {
      RuleFile file{path, read_file(path, kMaxPolicyFileBytes)};
      layer.files.push_back(path);
      return file;
    } catch (const Error& error) {
      layer.errors.push_back(error);
      return std::nullopt;
    }
  };
  LayerFiles files;
  if (const std::string path = layer.location.policy_file(); is_there(path, layer.location)) files.policy = read(path);
  const std::string folder = layer.location.rules_folder();
  if (!is_there(folder, layer.location)) return files;
  collect_error(layer.errors, [&] {
    for (const std::string& path : find_rule_files(folder)) {
      if (std::optional<RuleFile> file = read(path)) files.rules.push_back(std::move(*file));
    }
  });
  return files;
}

void compile_rules(const std::vector<RuleFile>& files, const Catalog& earlier, Layer& layer) {
  if (files.empty()) return;
  CompiledRules compiled = compile_bundle(files, earlier);
  layer.bundle = std::make_shared<const std::string>(std::move(compiled.bundle));
  layer.errors.insert(layer.errors.end(), compiled.errors.begin(), compiled.errors.end());
  // Descriptions count as entries, since they can loosen.
  for (const auto& [names, file, line] : compiled.descriptions) {
    layer.entries.push_back({std::string(kProgramsKey), names, "described", file, line});
  }
}

std::string digest_of(const std::vector<RuleFile>& files) {
  std::string listing;
  for (const RuleFile& file : files) listing += cat(file.path, '\0', sha256(file.text), '\n');
  return sha256(listing);
}

}  // namespace

std::string Location::policy_file() const {
  return join_path(folder, kind == LayerKind::kProject ? ".guard.yml" : "config.yml");
}

std::string Location::rules_folder() const {
  return join_path(folder, kind == LayerKind::kProject ? ".guard/rules" : "rules");
}

Layer read_layer(const Location& location, const Catalog& earlier, size_t earlier_stamp,
                 const std::string& cache_folder) {
  Layer layer{.location = location, .stamp = earlier_stamp};
  auto [policy, rules] = read_files(layer);
  if (layer.files.empty()) return layer;
  if (policy) layer.stamp = stamp_with(layer.stamp, *policy);
  for (const RuleFile& file : rules) layer.stamp = stamp_with(layer.stamp, file);

  const bool uses_cache = !cache_folder.empty();
  if (uses_cache && layer.errors.empty() && read_cached_layer(cache_folder, layer)) return layer;

  const std::vector<RuleFile> extended = policy ? read_policy_file(*policy, layer) : std::vector<RuleFile>();
  for (const RuleFile& file : extended) layer.files.push_back(file.path);
  compile_rules(rules, earlier, layer);

  std::vector<RuleFile> all = std::move(rules);
  if (policy) all.push_back(std::move(*policy));
  all.insert(all.end(), extended.begin(), extended.end());
  layer.digest = digest_of(all);
  if (uses_cache && layer.errors.empty()) write_cached_layer(cache_folder, layer, extended);
  return layer;
}

}  // namespace guard
