#pragma once

#include <algorithm>
#include <vector>

#include "shell/store.h"

namespace guard::shell {

// One way in which a command substitution may end.
struct Outcome {
  Text text;
  bool can_succeed = false;
  bool can_fail = false;
  bool is_mishap = false;  // it is empty because something failed, or nothing was found
};

// A command whose variables have several possible values is expanded once for each combination. This counts
// through them. Past a cap it goes on with one pass for each value instead, so that none is left out.
class Choices {
 public:
  size_t pick(size_t count) { return count < 2 ? 0 : next_decision(count).index; }
  const Value& pick_value(const Variable& variable) { return *variable.possible()[pick(variable.count)]; }

  // A substitution is evaluated only when an earlier choice has changed.
  template <typename Evaluate>
  Outcome pick_outcome(Evaluate evaluate) {
    if (position_ == decisions_.size()) {
      std::vector<Outcome> outcomes = evaluate();
      Decision& decision = next_decision(outcomes.size());
      decision.outcomes = std::move(outcomes);
      return decision.outcomes[decision.index];
    }
    const Decision& decision = decisions_[position_++];
    return decision.outcomes[decision.index];
  }

  // Moves on to the next pass, if there is one.
  bool advance() {
    position_ = 0;
    if (++passes_ > kMaxCombinations) {
      decisions_.clear();
      return ++round_ < widest_;
    }
    while (!decisions_.empty() && ++decisions_.back().index == decisions_.back().count) decisions_.pop_back();
    return !decisions_.empty();
  }

 private:
  static constexpr size_t kMaxCombinations = 16;

  struct Decision {
    size_t count;
    size_t index;
    std::vector<Outcome> outcomes;
  };

  Decision& next_decision(size_t count) {
    widest_ = std::max(widest_, count);
    if (position_ == decisions_.size()) decisions_.push_back({count, std::min(round_, count - 1), {}});
    return decisions_[position_++];
  }

  std::vector<Decision> decisions_;
  size_t position_ = 0;
  size_t passes_ = 0;
  size_t round_ = 0;
  size_t widest_ = 0;
};

}  // namespace guard::shell
