#pragma once

#include "policy/decide.h"
#include "scan/results.h"

namespace guard::scan {

// Gives the result a hit for each finding that neither a comment nor the policy silences.
void add_hits(const Analysis& analysis, const Decision& decision, FileResult& result);

}  // namespace guard::scan
