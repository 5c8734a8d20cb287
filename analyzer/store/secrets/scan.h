#pragma once

#include "base/strings.h"
#include "store/secrets/mask.h"
#include "store/secrets/quoted_text.h"

namespace guard::secrets {

inline constexpr size_t kNowhere = std::string_view::npos;

// Each look ahead is bounded, so that a scan stays linear.
inline constexpr size_t kMaxLookBytes = 512;
inline constexpr size_t kMaxLookWords = 12;

// For the lists of signs.
inline bool is_in(std::string_view list, std::string_view item) { return has_part(list, '|', item); }

// One pass over a text: the place that it has reached, and what it has hidden.
class Scan : public QuotedText {
 public:
  Scan(std::string_view text, Mask& mask) : QuotedText(text), mask(mask) {}

  void hide(const Value& value);
  void hide_value(size_t at) { hide(value_at(at)); }

  // Up to the next space or quote.
  [[nodiscard]] std::string_view word_at(size_t at) const;

  // The rest of a simple command.
  [[nodiscard]] std::vector<Value> words_after(size_t at) const;

  // `password`, unless it is only there for form's sake, and the user before it is the secret.
  [[nodiscard]] Range password_or_user(size_t user, Range password) const;

  Mask& mask;
};

}  // namespace guard::secrets
