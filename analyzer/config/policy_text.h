#pragma once

#include <string>

#include "base/json.h"

// Edits to the text of a policy file. They keep its comments, layout and line ends, and each result is parsed again:
// if it says anything but what was meant, the edit throws. `file` is for the messages.
namespace guard {

// Quoted where YAML needs it.
std::string yaml_scalar(std::string_view text);

// For a new file. Each item has the keys of an allowlist entry.
std::string allowlist_section(const std::vector<Json>& items);

std::string with_allowlist_item(const std::string& text, const std::string& file, const Json& item);

// Without the items for this rule or command.
std::string without_allowlist_items(const std::string& text, const std::string& file, std::string_view name);

// For a file that has no `extends` yet.
std::string with_extends(const std::string& text, const std::string& file, std::string_view path);

}  // namespace guard
