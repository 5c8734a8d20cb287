#include "config/validation.h"

#include "base/dotted.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "config/allowlist_setting.h"
#include "config/merge.h"
#include "config/policy_file.h"
#include "engine/builtin.h"
#include "machine/disk_world.h"
#include "policy/examples.h"

namespace guard {
namespace {

void check_ids(const Layer& layer, const Catalog& catalog, std::vector<Error>& faults) {
  for (const Entry& entry : layer.entries) {
    const bool is_pack = is_one_of(entry.key, {"packs", "verdicts.packs"});
    const bool is_unknown =
        is_pack ? !names_pack(catalog, entry.name)
        : entry.key == "verdicts.rules"
            ? !catalog.find_rule(entry.name)
            : entry.key == kAllowlistKey && Json::parse(entry.value).has("rule") && !names_rule(catalog, entry.name);
    if (!is_unknown) continue;
    faults.emplace_back(
        ErrorCode::kUnknownRule,
        cat("there is no ", is_pack ? "pack" : "rule", " `", entry.name, "`; `guard packs -v` lists them"), entry.file,
        entry.line);
  }
}

void check_examples_in(const std::shared_ptr<const std::string>& bundle, const Catalog& catalog,
                       std::vector<Error>& faults) {
  Catalog own;
  if (bundle) own.add(bundle);
  for (const RuleRef& rule : own.rules()) {
    for (const Mismatch& each : check_examples(rule, catalog)) {
      faults.emplace_back(ErrorCode::kFailingExample, cat(each.cause, ": ", each.command), each.file, each.line);
    }
  }
}

void check_file_name(const Location& location, std::vector<Error>& faults) {
  const std::string right = location.policy_file();
  const std::string wrong = right.substr(0, right.size() - 3) + "yaml";
  if (DiskWorld().kind(wrong) == FileKind::kMissing) return;
  faults.emplace_back(ErrorCode::kInvalidConfig, cat("this file is not read; name it ", base_name(right)), wrong);
}

// An author wants to know what the rules do once they are trusted.
Catalog catalog_of(const std::vector<Layer>& layers) {
  Catalog catalog = builtin_catalog();
  for (const Layer& layer : layers) {
    if (layer.bundle) catalog.add(layer.bundle);
  }
  return catalog;
}

bool is_rule_file(const RuleFile& file) try {
  const YamlNode root = parse_yaml(file.text, file.path);
  return root.find("pack") != nullptr || root.find("rules") != nullptr || root.find("programs") != nullptr;
} catch (const Error&) {
  return false;
}

}  // namespace

bool names_rule(const Catalog& catalog, std::string_view pattern) {
  const std::vector<RuleRef> rules = catalog.rules();
  return std::any_of(rules.begin(), rules.end(), [&](auto& rule) { return glob_matches(pattern, rule.describe().id); });
}

bool names_pack(const Catalog& catalog, std::string_view prefix) {
  const std::vector<Pack> packs = catalog.packs();
  return std::any_of(packs.begin(), packs.end(), [&](const Pack& pack) { return has_dotted_prefix(pack.id, prefix); });
}

std::vector<Error> find_faults(const Configuration& configuration, const std::string& cwd) {
  std::vector<Error> faults;
  for (const Layer& layer : configuration.layers) faults.insert(faults.end(), layer.errors.begin(), layer.errors.end());
  const Catalog catalog = catalog_of(configuration.layers);
  for (const Layer& layer : configuration.layers) {
    check_ids(layer, catalog, faults);
    check_examples_in(layer.bundle, catalog, faults);
  }
  const Folders folders = Folders::of_this_machine();
  check_file_name({LayerKind::kSystem, folders.system}, faults);
  if (!folders.user.empty()) check_file_name({LayerKind::kUser, folders.user}, faults);
  check_file_name(project_location(configuration, cwd), faults);
  return faults;
}

std::vector<Error> find_faults_in_file(const std::string& path, const Configuration& configuration) {
  const RuleFile file{path, read_file(path, kMaxPolicyFileBytes)};
  Catalog catalog = catalog_of(configuration.layers);
  if (is_rule_file(file)) {
    // Only the built-in IDs are taken, since the file may be one of those in force.
    CompiledRules compiled = compile_bundle({file}, builtin_catalog());
    const auto own = std::make_shared<const std::string>(std::move(compiled.bundle));
    catalog.add(own);
    check_examples_in(own, catalog, compiled.errors);
    return compiled.errors;
  }
  const LayerKind kind = base_name(path) == ".guard.yml" ? LayerKind::kProject : LayerKind::kSystem;
  std::vector<Layer> layers = {{.location = {kind, std::string(parent_path(path))}}};
  read_policy_file(file, layers.front());
  merge_layers(layers, layers.front().location.folder);
  std::vector<Error> faults = layers.front().errors;
  check_ids(layers.front(), catalog, faults);
  return faults;
}

}  // namespace guard
