// A policy file, through the reader, the merge and the allowlist's editor.

#include "config/merge.h"
#include "config/policy_file.h"
#include "config/policy_text.h"
#include "fuzz.h"

namespace guard {

void fuzz(std::string_view input) {
  const RuleFile file{"/nonexistent/config.yml", std::string(input)};
  std::vector<Layer> layers = {{.location = {LayerKind::kSystem, "/nonexistent"}}};
  read_policy_file(file, layers.front());
  const Policy policy = merge_layers(layers, "/nonexistent");
  require(policy.load_error.has_value() == !layers.front().errors.empty(), "the load error");
  try {
    without_allowlist_items(with_allowlist_item(file.text, file.path, Json::object({{"command", "ls"}})), file.path,
                            "ls");
  } catch (const Error&) {
    // An edit may be refused.
  }
}

}  // namespace guard
