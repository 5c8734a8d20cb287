#pragma once

#include <span>

#include "model/invocation.h"

namespace guard::shell {

// What can be said of a test's result.
struct Truth {
  bool can_pass = true;
  bool can_fail = true;
  // Whether the variables in the test are then known not to be empty.
  bool fills_on_pass = false;
  bool fills_on_fail = false;
};

// The words of `test`. For `[[ ]]`, `&&` and `||` come as `-a` and `-o`, and comparisons take a pattern.
Truth evaluate_test(std::span<const Word> words, bool has_patterns);

// Whether text fits a pattern of `case` or `[[ ]]`.
Truth evaluate_match(const Text& text, const Text& pattern);

}  // namespace guard::shell
