#pragma once

#include <set>
#include <string>

#include "store/secrets/quoted_text.h"

namespace guard::secrets {

// Which bytes of a text are secret. Code and the names of variables never are, since a reader must see what would run.
class Mask {
 public:
  explicit Mask(std::string_view text) : text_(text), is_hidden_(text.size(), '\0') {}

  void hide(Range range);

  // For text in which `$` and backticks mean nothing.
  void hide_literal(Range range);

  // The first place at or after `at` that is not hidden.
  [[nodiscard]] size_t next_visible(size_t at) const;

  // Of those that stood where a secret would: the variables, and whether a substitution's code begins here.
  [[nodiscard]] const std::set<std::string_view>& variables() const { return variables_; }
  [[nodiscard]] bool prints_secret(size_t code) const { return substitutions_.contains(code); }

  [[nodiscard]] std::string redacted() const;

 private:
  void hide_unless_variable(Range range);

  std::string_view text_;
  std::string is_hidden_;
  std::set<std::string_view> variables_;
  std::set<size_t> substitutions_;
};

}  // namespace guard::secrets
