#pragma once

#include <string>
#include <vector>

#include "policy/decide.h"

namespace guard {

// Why something that looks destructive is not.
struct Allowance {
  std::string_view kind;  // "data", "dry run" or "proved temp"
  std::string why;
  Span span;
};

std::vector<Allowance> find_allowances(const Analysis& analysis, const Policy& policy, const World& world);

}  // namespace guard
