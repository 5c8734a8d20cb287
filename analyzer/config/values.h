#pragma once

#include "base/strings.h"
#include "base/yaml.h"
#include "config/layer.h"

// Readers for the shapes that settings have. Each checks a value and gives it as entries in normal form.
namespace guard::values {

using Entries = std::vector<Entry>;

inline constexpr std::string_view kAdd = "add";
inline constexpr std::string_view kEnabled = "enabled";

Entries read_flag(const YamlReader& yaml, const YamlNode& node);
Entries read_choice(const YamlReader& yaml, const YamlNode& node, std::span<const std::string_view> names);
Entries read_number(const YamlReader& yaml, const YamlNode& node, int least, int most);

// A list to add, or a map with the lists `add` and `remove`. The item is the name, and the value is which of the two.
Entries read_list(const YamlReader& yaml, const YamlNode& node);

// The same, for patterns in which `*` stands within one name.
Entries read_paths(const YamlReader& yaml, const YamlNode& node);

// A path may start with `~/`, but with no variable and no other user's home.
bool is_expandable(std::string_view path);
void check_path(const YamlReader& yaml, int line, std::string_view path);

// The node is a map, in which each name stands once and has a value.
void check_map(const YamlReader& yaml, const YamlNode& node);

// A map from names to text.
Entries read_map(const YamlReader& yaml, const YamlNode& node);

// These two put the longer name later, so that it decides.
Entries read_verdicts(const YamlReader& yaml, const YamlNode& node);
Entries read_packs(const YamlReader& yaml, const YamlNode& node);

inline bool is_true(const Entry& entry) { return entry.value == "true"; }
inline double number_in(const Entry& entry) { return std::strtod(entry.value.c_str(), nullptr); }

// Adds or removes `item`, as an entry from `read_list` says. A repeat does no harm, so only `show_list` looks for them.
void edit_list(std::vector<std::string>& list, const Entry& entry, const std::string& item);
Json show_list(const std::vector<std::string>& list);

}  // namespace guard::values
