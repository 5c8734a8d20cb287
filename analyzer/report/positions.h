#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "model/analysis.h"

namespace guard {

// `position_in` for many offsets in one text, without counting from its start each time.
class Positions {
 public:
  explicit Positions(std::string_view text) : text_(text) {}

  Position at(size_t offset);

 private:
  [[nodiscard]] Position from_mark(size_t mark, size_t distance) const;

  std::string_view text_;
  std::vector<Position> marks_ = {{}};  // at even steps, as far as anyone has asked
};

// A span in the user's text, or in the script that holds it.
struct Whereabouts {
  const Source& source;
  Span span;
  Position position;
};

class Locator {
 public:
  explicit Locator(const Analysis& analysis) : analysis(analysis) {}

  Whereabouts find(Span span);

  const Analysis& analysis;

 private:
  std::map<uint32_t, Positions> by_source_;
};

}  // namespace guard
