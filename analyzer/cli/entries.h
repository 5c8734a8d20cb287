#pragma once

#include "base/json.h"
#include "config/layer.h"

// How `config`, `trust` and `allowlist` show what a policy file says.
namespace guard {

// "file:line", with why the entry does not count if it does not. Safe to print.
std::string describe_origin(const Entry& entry);

Json entry_json(const Entry& entry, const Layer& layer);

}  // namespace guard
