#include "config/policy_file.h"

#include <set>

#include "base/dotted.h"
#include "base/files.h"
#include "base/paths.h"
#include "config/allowlist_setting.h"
#include "config/opt_in_settings.h"
#include "config/setting.h"
#include "config/values.h"
#include "machine/disk_world.h"

namespace guard {
namespace {

constexpr size_t kMaxExtendedFiles = 64;
constexpr size_t kMaxValues = 10'000;  // in a layer; the hook merges them on every call

constexpr YamlKey kOwnKeys[] = {
    {"version", R"({"const":1})", "The version of this format"},
    {"extends", kTextsSchema, "Policy files to read first, by paths from this file's folder"},
    {kLockedKey, kTextsSchema, "In the system's file: the settings that users and projects may not loosen, or `all`"},
};

// The keys at the top, or within a group. A group's own key has no schema.
std::vector<YamlKey> keys_in(std::string_view group) {
  std::vector<YamlKey> keys;
  if (group.empty()) keys.assign(std::begin(kOwnKeys), std::end(kOwnKeys));
  for (const Setting& setting : all_settings()) {
    if (setting.read == nullptr || (!group.empty() && !has_dotted_prefix(setting.key, group))) continue;
    const std::string_view rest = setting.key.substr(group.empty() ? 0 : group.size() + 1);
    const std::string_view name = rest.substr(0, rest.find('.'));
    if (name == rest) {
      keys.push_back({name, setting.schema, setting.help});
    } else if (keys.back().name != name) {
      keys.push_back({name, "{}"});
    }
  }
  return keys;
}

class PolicyReader {
 public:
  explicit PolicyReader(Layer& layer) : layer_(layer) {}

  void read(const RuleFile& file) {
    open_.push_back(DiskWorld().real_path(file.path));
    collect_error(layer_.errors, [&] {
      const YamlReader yaml(file.path, ErrorCode::kInvalidConfig);
      const YamlNode root = parse_yaml(file.text, file.path);
      count_values(yaml, root);
      if (yaml.number(root.find("version"), 1) != 1) {
        yaml.fail(*root.find("version"), "this guard reads only version 1; a newer guard may read this file");
      }
      collect_error(layer_.errors, [&] { yaml.check_keys(root, keys_in("")); });
      for (const YamlNode& base : YamlReader::items(root.find("extends")))
        collect_error(layer_.errors, [&] { extend(yaml, base); });
      if (const YamlNode* locks = root.find(kLockedKey))
        collect_error(layer_.errors, [&] { read_locks(yaml, *locks); });
      read_settings(yaml, root);
    });
    open_.pop_back();
  }

  std::vector<RuleFile> extended;

 private:
  void count_values(const YamlReader& yaml, const YamlNode& node) {
    if (++values_ > kMaxValues) yaml.fail(node, cat("a policy may hold at most ", kMaxValues, " values"));
    for (const YamlNode& child : node.children) count_values(yaml, child);
  }

  void extend(const YamlReader& yaml, const YamlNode& node) {
    const std::string name = yaml.text(&node);
    if (contains(name, "://")) yaml.fail(node, "`extends` takes paths, since guard never uses the network for policy");
    const std::string path = name.starts_with("~/") ? cat(environment_value("HOME"), name.substr(1))
                                                    : join_path(parent_path(yaml.file()), name);
    const std::string real = DiskWorld().real_path(path);
    if (std::count(open_.begin(), open_.end(), real) > 0) {
      yaml.fail(node, cat("`extends` forms a cycle: ", join(open_, " > "), " > ", real));
    }
    if (already_read_.contains(real)) return;
    if (extended.size() == kMaxExtendedFiles)
      yaml.fail(node, cat("more than ", kMaxExtendedFiles, " files are extended"));
    const std::optional<std::string> text = read_file_if_present(path, kMaxPolicyFileBytes);
    if (!text) yaml.fail(node, cat("`extends` names ", path, ", which does not exist"));
    // Not the real path, so that a link that is pointed elsewhere shows.
    const RuleFile file{DiskWorld().real_path(normalize_path(path)) == real ? normalize_path(path) : path, *text};
    extended.push_back(file);
    already_read_.insert(real);
    read(file);
  }

  void read_locks(const YamlReader& yaml, const YamlNode& node) {
    if (layer_.location.kind != LayerKind::kSystem) yaml.fail(node, "only the system's policy can lock settings");
    const std::vector<Entry> locks = values::read_list(yaml, node);
    for (const Entry& lock : locks) {
      const auto is_named = [&](const Setting& setting) {
        return has_dotted_prefix(setting.key, lock.name) || has_dotted_prefix(lock.name, setting.key);
      };
      if (lock.name != "all" && std::none_of(all_settings().begin(), all_settings().end(), is_named)) {
        yaml.fail({.line = lock.line}, cat('`', lock.name, "` is not a setting; `guard config` lists them"));
      }
    }
    add(kLockedKey, locks, yaml);
  }

  // In the table's order, so that a file means the same however it is sorted.
  void read_settings(const YamlReader& yaml, const YamlNode& root) {
    std::string_view checked_group;
    for (const Setting& setting : all_settings()) {
      const std::string_view top = setting.key.substr(0, setting.key.find('.'));
      const YamlNode* node = setting.read == nullptr ? nullptr : root.find(top);
      if (node != nullptr && top != setting.key) {
        if (std::exchange(checked_group, top) != top)
          collect_error(layer_.errors, [&] { yaml.check_keys(*node, keys_in(top)); });
        node = node->find(setting.key.substr(top.size() + 1));
      }
      if (node == nullptr || node->kind == YamlNode::Kind::kNull) continue;
      collect_error(layer_.errors, [&] { add(setting.key, setting.read(yaml, *node), yaml); });
    }
  }

  void add(std::string_view key, std::vector<Entry> entries, const YamlReader& yaml) {
    for (Entry& entry : entries) {
      entry.key = key;
      entry.file = yaml.file();
      layer_.entries.push_back(std::move(entry));
    }
  }

  Layer& layer_;
  size_t values_ = 0;
  std::set<std::string> already_read_;
  std::vector<std::string> open_;  // the chain of files being read
};

}  // namespace

std::vector<RuleFile> read_policy_file(const RuleFile& file, Layer& layer) {
  PolicyReader reader(layer);
  reader.read(file);
  return std::move(reader.extended);
}

Json policy_file_schema() {
  const std::vector<YamlKey> keys = keys_in("");
  Json schema = object_schema(keys);
  for (const YamlKey& key : keys) {
    if (key.help.empty()) schema["properties"].set(key.name, object_schema(keys_in(key.name)));
  }
  const YamlKey edits[] = {{values::kAdd, kTextsSchema, "Items to add"},
                           {"remove", kTextsSchema, "Items of the defaults or of earlier layers to take away"}};
  const Json definitions = Json::object({
      {"texts", Json::parse(R"({"type":["string","array"],"items":{"type":"string"}})")},
      {"list", Json::object({{"anyOf", Json::array({Json::parse(kTextsSchema), object_schema(edits)})}})},
      {"allowance", allowlist_item_schema()},
      {"check", check_schema()},
      {"judge", judge_schema()},
  });
  return schema.set("$schema", "http://json-schema.org/draft-07/schema#")
      .set("title", "guard policy file")
      .set("definitions", definitions);
}

}  // namespace guard
