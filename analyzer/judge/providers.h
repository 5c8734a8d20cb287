#pragma once

#include "base/json.h"
#include "policy/opt_in.h"

namespace guard::opinion {

// The probability that the answer to the question about these facts is yes. Throws when there is none.
double ask_provider(const JudgeSetting& judge, const Json& facts);

}  // namespace guard::opinion
