#pragma once

#include <memory>
#include <vector>

#include "base/names.h"
#include "base/yaml.h"
#include "catalog/compiled.h"

namespace guard {

using QueryPointer = std::unique_ptr<compiled::QueryT>;

// A rule's query, which must say what kind of thing it matches.
QueryPointer read_rule_query(const YamlReader& yaml, const YamlNode& node);

// A query about an invocation that is already at hand. Null for an absent node.
QueryPointer read_condition(const YamlReader& yaml, const YamlNode* node);

// `-f`, `-a|-b` or `--mode=PATTERN`.
std::unique_ptr<compiled::OptionTestT> read_option_test(const YamlReader& yaml, const YamlNode& node);

// Where a rule with this query is filed.
std::vector<std::string> index_keys_of(const compiled::QueryT& query);

// The number of an enum's value; 0 for an absent node.
template <typename Enum>
uint8_t read_enum(const YamlReader& yaml, const YamlNode* node) {
  return node == nullptr ? 0 : yaml.choice(*node, kNames<Enum>);
}

}  // namespace guard
