#include "config/load.h"

#include "base/directories.h"
#include "base/paths.h"

namespace guard {

Policy load_policy(const std::string& cwd) {
  Policy policy = default_policy();
  policy.files = {"/etc/guard/config.yml", "/etc/guard/rules", join_path(cwd, ".guard.yml"),
                  join_path(cwd, ".guard/rules")};
  if (const std::string user = config_directory(); !user.empty()) {
    policy.files.insert(policy.files.end(), {user + "/config.yml", user + "/rules"});
  }
  return policy;
}

Policy load_valid_policy(const std::string& cwd) {
  Policy policy = load_policy(cwd);
  if (policy.load_error) throw Error(*policy.load_error);
  return policy;
}

}  // namespace guard
