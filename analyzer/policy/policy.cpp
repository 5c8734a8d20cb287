#include "policy/policy.h"

#include "engine/builtin.h"

namespace guard {

Policy default_policy() { return {.catalog = builtin_catalog()}; }

}  // namespace guard
