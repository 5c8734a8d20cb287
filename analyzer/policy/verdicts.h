#pragma once

#include "policy/policy.h"

namespace guard {

// What the rule gives where no policy speaks.
Verdict own_verdict(const Rule& rule, Severity severity);

// The verdict on a rule's finding, before its confidence and the ways through are weighed.
Verdict verdict_for(const Rule& rule, Severity severity, const Policy& policy);

// Whether adding the choice to the policy would make some rule's verdict milder.
bool loosens(const VerdictChoice& choice, const Policy& policy);

}  // namespace guard
