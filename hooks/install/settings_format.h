#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"
#include "base/strings.h"

namespace guard {

// Keys from the root of a document down. A position in a list is written as a number.
using Address = std::vector<std::string>;

// Edits a user's settings as text, so that every byte outside the edit stays. Texts have no byte-order mark.
struct SettingsFormat {
  // Null for a file with nothing in it. Throws when the text cannot be parsed.
  Json (*read)(std::string_view text, const std::string& file);

  // `addition` has one member or item, which goes into the map or list at `address`.
  std::string (*add)(std::string_view text, const Address& address, const Json& addition);

  // Also removes the maps and lists that held nothing else.
  std::string (*remove)(std::string_view text, const Address& address);
};

extern const SettingsFormat kJsonSettings;
extern const SettingsFormat kYamlSettings;

bool has_json_comment(std::string_view text);

inline std::string_view newline_of(std::string_view text) { return contains(text, "\r\n") ? "\r\n" : "\n"; }

// The white space that starts the line around `offset`.
inline std::string_view indentation_at(std::string_view text, size_t offset) {
  text.remove_prefix(offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1);
  return text.substr(0, text.find_first_not_of(" \t"));
}

}  // namespace guard
