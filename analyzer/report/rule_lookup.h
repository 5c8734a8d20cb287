#pragma once

#include "base/json.h"
#include "policy/policy.h"

// One rule, as `guard rule` and the MCP server show it.
namespace guard {

// Throws kUnknownRule, with suggestions.
RuleRef find_rule(const Catalog& catalog, std::string_view typed_id);

std::string_view severity_of(const Rule& rule);
bool is_on(const RuleRef& rule, const Policy& policy);
Json rule_json(const RuleRef& reference, const Policy& policy);

}  // namespace guard
