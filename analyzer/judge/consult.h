#pragma once

#include <optional>
#include <string>

#include "base/json.h"
#include "policy/opt_in.h"

namespace guard::opinion {

struct Opinion {
  std::optional<double> probability;
  bool is_cached = false;
  std::string failure;  // why there is no probability
};

// The cached answer, or else the provider's. Never throws.
Opinion consult(const JudgeSetting& judge, const Json& facts);

// The time and cause, when the last question to a provider failed; otherwise empty.
std::string last_failure();

// Takes the key out of this process's environment, and so out of that of every program started from now on.
void withhold_key(const JudgeSetting& judge);

}  // namespace guard::opinion
