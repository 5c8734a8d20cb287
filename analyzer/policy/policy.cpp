#include "policy/policy.h"

#include "engine/builtin.h"

namespace guard {

Policy default_policy() { return {.catalog = builtin_catalog()}; }

Policy load_policy(const std::string& /*cwd*/) { return default_policy(); }

}  // namespace guard
