#pragma once

#include <functional>

#include "base/budget.h"
#include "model/text.h"

namespace guard::scan {

struct HclToken {
  [[nodiscard]] bool is(std::string_view spelling) const { return !is_string && text.view() == spelling; }

  Text text;  // a name, one mark or a newline; for a string or a heredoc its value, with holes for `${...}`
  bool is_string = false;
};

// As much of HCL as it takes to find blocks and their strings. Throws for a string or a comment that never ends.
void for_each_hcl_token(const Text& source, Budget& budget, const std::function<void(HclToken)>& take);

}  // namespace guard::scan
