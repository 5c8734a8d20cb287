#pragma once

#include <string>
#include <string_view>

#include "base/strings.h"
#include "model/effect.h"

// Every rule and description is filed under the keys of what it can match, so a command meets only its own.
namespace guard {

// A program is filed under its name, and a call under its language and the last part of its name.
inline std::string name_key(Language language, std::string_view name) {
  if (language == Language::kBash) return std::string(name);
  return cat(name_of(language), ':', name.substr(name.rfind('.') + 1));
}

// An alias with a wildcard, such as `python3.*`, is filed under its leading letters.
inline std::string family_key(std::string_view name) {
  return cat(name.substr(0, name.find_first_not_of("abcdefghijklmnopqrstuvwxyz")), '*');
}

inline std::string request_key(std::string_view method) { return cat("/request/", method); }
inline std::string statement_key(std::string_view dialect) { return cat("/statement/", dialect); }
inline std::string effect_key(EffectKind kind) { return cat("/effect/", name_of(kind)); }
inline std::string tree_key(Language language) { return cat("/tree/", name_of(language)); }
inline constexpr std::string_view kEventKey = "/event";

// A bundle is read only by the build that made it, so the library's own hash will do.
inline size_t first_slot(std::string_view key, size_t slots) { return std::hash<std::string_view>()(key) % slots; }

}  // namespace guard
