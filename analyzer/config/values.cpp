#include "config/values.h"

#include <set>

namespace guard::values {
namespace {

void add_items(const YamlReader& yaml, const YamlNode& list, std::string_view value, Entries& entries) {
  for (const YamlNode& item : YamlReader::items(&list)) {
    const std::string text(trim(yaml.text(&item)));
    if (text.empty()) yaml.fail(item, "this item is empty; quote it if it is `~` or starts with `!` or `#`");
    entries.push_back({.name = text, .value = std::string(value), .line = item.line});
  }
}

// The lists under these keys of a map, each item with its key as the value.
Entries read_lists(const YamlReader& yaml, const YamlNode& node, std::span<const YamlKey> keys) {
  yaml.check_keys(node, keys);
  Entries entries;
  for (const YamlNode& list : node.children) add_items(yaml, list, list.key, entries);
  return entries;
}

// `database.*` means what the bare prefix does.
Entries by_length_of_id(Entries entries) {
  for (Entry& entry : entries) {
    entry.name = to_lower(entry.name);
    if (entry.name.ends_with(".*")) entry.name.resize(entry.name.size() - 2);
  }
  std::stable_sort(entries.begin(), entries.end(), [](auto& a, auto& b) { return a.name.size() < b.name.size(); });
  return entries;
}

}  // namespace

Entries read_flag(const YamlReader& yaml, const YamlNode& node) {
  return {{.value = yaml.flag(&node) ? "true" : "false", .line = node.line}};
}

Entries read_choice(const YamlReader& yaml, const YamlNode& node, std::span<const std::string_view> names) {
  return {{.value = std::string(names[yaml.choice(node, names)]), .line = node.line}};
}

Entries read_number(const YamlReader& yaml, const YamlNode& node, int least, int most) {
  const double number = yaml.number(&node);
  if (number < least || number > most) yaml.fail(node, cat('`', node.key, "` must be from ", least, " to ", most));
  return {{.value = node.scalar, .line = node.line}};
}

Entries read_list(const YamlReader& yaml, const YamlNode& node) {
  constexpr YamlKey kKeys[] = {{kAdd}, {"remove"}};
  if (node.kind == YamlNode::Kind::kMap) return read_lists(yaml, node, kKeys);
  Entries entries;
  add_items(yaml, node, kAdd, entries);
  return entries;
}

bool is_expandable(std::string_view path) {
  return !path.starts_with('$') && (!path.starts_with('~') || path == "~" || path.starts_with("~/"));
}

void check_path(const YamlReader& yaml, int line, std::string_view path) {
  if (!is_expandable(path)) yaml.fail({.line = line}, cat('`', path, "`: only `~/` is expanded in a path"));
}

Entries read_paths(const YamlReader& yaml, const YamlNode& node) {
  Entries entries = read_list(yaml, node);
  for (const Entry& entry : entries) check_path(yaml, entry.line, entry.name);
  return entries;
}

void check_map(const YamlReader& yaml, const YamlNode& node) {
  yaml.check_map(node);
  for (const YamlNode& child : node.children) {
    if (child.kind == YamlNode::Kind::kNull) yaml.fail(child, cat('`', child.key, "` needs a value"));
  }
}

Entries read_map(const YamlReader& yaml, const YamlNode& node) {
  check_map(yaml, node);
  Entries entries;
  for (const YamlNode& child : node.children) {
    entries.push_back({.name = child.key, .value = yaml.text(&child), .line = child.line});
  }
  return entries;
}

Entries read_verdicts(const YamlReader& yaml, const YamlNode& node) {
  Entries entries = read_map(yaml, node);
  for (size_t at = 0; at < entries.size(); ++at) {
    entries[at].value = kNames<Verdict>[yaml.choice(node.children[at], kNames<Verdict>)];
  }
  return by_length_of_id(std::move(entries));
}

Entries read_packs(const YamlReader& yaml, const YamlNode& node) {
  constexpr YamlKey kKeys[] = {{kEnabled}, {"disabled"}};
  return by_length_of_id(read_lists(yaml, node, kKeys));
}

void edit_list(std::vector<std::string>& list, const Entry& entry, const std::string& item) {
  if (entry.value != kAdd) {
    std::erase(list, item);
  } else if (list.empty() || list.back() != item) {
    list.push_back(item);
  }
}

Json show_list(const std::vector<std::string>& list) {
  std::set<std::string_view> seen;
  std::vector<std::string_view> last_of_each;
  std::copy_if(list.rbegin(), list.rend(), std::back_inserter(last_of_each),
               [&](std::string_view item) { return seen.insert(item).second; });
  std::reverse(last_of_each.begin(), last_of_each.end());
  return Json::array_of(last_of_each);
}

}  // namespace guard::values
