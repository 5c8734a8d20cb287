#pragma once

#include <span>

#include "base/yaml.h"
#include "config/layer.h"
#include "policy/policy.h"

namespace guard {

inline constexpr std::string_view kProgramsKey = "programs";
inline constexpr std::string_view kLockedKey = "locked";

// The layer that an entry comes from, while it is applied.
struct Origin {
  // An absolute path without symlinks, from one that may start with `~` or at the project's root.
  [[nodiscard]] std::string resolve(std::string_view path) const;

  const Location& location;
  const std::string& cwd;
};

// One key of a policy file. Its row in settings.cpp is all that checking, the schema, merging, trust, locks, the
// cache and `guard config` know about it.
struct Setting {
  std::string_view key;     // `group.name` for a key within a map
  std::string_view schema;  // JSON
  std::string_view help;

  // Checks the value and gives its entries, without `key` and `file`. Null for what is not written in a policy file.
  std::vector<Entry> (*read)(const YamlReader&, const YamlNode&);

  // Whether the entry would let more through than the policy so far, or run a program. It then needs trust.
  bool (*loosens)(const Policy&, const Entry&);

  // Null when it has no field in the policy.
  void (*apply)(Policy&, const Entry&, const Origin&);

  // The merged value.
  Json (*show)(const Policy&);

  // What still counts of an entry that may not loosen; null when nothing does.
  void (*apply_strict_part)(Policy&, const Entry&, const Origin&) = nullptr;
};

std::span<const Setting> all_settings();

// Null for an unknown key.
const Setting* find_setting(std::string_view key);

// What the entry says under its key, for people.
std::string describe_value(const Entry& entry);

}  // namespace guard
