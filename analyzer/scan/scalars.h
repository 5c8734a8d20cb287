#pragma once

#include "base/yaml.h"
#include "model/text.h"

// Values of YAML and JSON files, traced to their place in the file.
namespace guard::scan {

// The value under `name`, or a null node, so that look-ups chain.
const YamlNode& member(const YamlNode& map, std::string_view name);

// A scalar's text, in which each byte leads back to `source` through any quoting, escapes and folding.
// Empty for a node of another kind.
Text scalar_text(const Text& source, const YamlNode& node);

// A list of words as one shell command that means those words. A scalar is taken to be a command already.
Text command_text(const Text& source, const YamlNode& node);

// The strings, arrays and objects of a JSON text, with their offsets. Throws kInvalidJson.
YamlNode parse_json_with_offsets(std::string_view text);

}  // namespace guard::scan
