#pragma once

#include <functional>
#include <optional>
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

bool may_be_empty(const Text& text);

// A number in decimal. One with a leading zero is not, since arithmetic reads it as octal.
std::optional<long long> plain_number(std::string_view text);

// The text of `(( ))`, of which only a lone term, its negation or a comparison of two is worked out.
Truth evaluate_comparison(std::string_view expression,
                          const std::function<std::optional<long long>(std::string_view term)>& number_of);

// Whether text fits a pattern of `case` or `[[ ]]`.
Truth evaluate_match(const Text& text, const Text& pattern);

}  // namespace guard::shell
