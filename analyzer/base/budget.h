#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/scoped.h"

namespace guard {

inline constexpr size_t kMaxCommandBytes = size_t{1} << 20;
inline constexpr size_t kMaxPayloadBytes = size_t{32} << 20;
inline constexpr int kMaxLayers = 16;
inline constexpr int kMaxSyntaxDepth = 1000;

// Throws kLimitReached.
[[noreturn]] void reach_limit(std::string_view what);

// Bounds one analysis. It counts work, so that a busy machine gives the same verdict; CPU time is the backstop.
class Budget {
 public:
  // `scale` multiplies the allowance, for files that are larger than any command.
  explicit Budget(size_t scale = 1) : scale_(scale) {}

  // A step is about what one syntax node costs.
  void spend(size_t steps = 1) {
    spent_ += steps;
    if (spent_ >= next_check_) check();
  }
  void spend_on_bytes(size_t bytes) { spend(1 + bytes / kBytesPerStep); }

  [[nodiscard]] size_t spent() const { return spent_; }

  // Makes a system call, so ask seldom.
  [[nodiscard]] bool is_out_of_time();

  // Runs `work` with at most `steps` of what is left.
  template <typename Work>
  void with_share(size_t steps, Work work) {
    const Scoped ceiling(ceiling_, std::min(ceiling_, spent_ + steps));
    work();
  }

  // Held for each level of recursion, so that no input exhausts the stack.
  class Level {
   public:
    explicit Level(Budget& budget);
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;
    ~Level() { --budget_.depth_; }

   private:
    Budget& budget_;
  };

 private:
  static constexpr size_t kBytesPerStep = 32;
  static constexpr size_t kStepsPerCheck = 10'000;

  void check();

  size_t scale_;
  size_t spent_ = 0;
  size_t ceiling_ = SIZE_MAX;
  size_t next_check_ = kStepsPerCheck;
  int depth_ = 0;
  std::optional<int64_t> started_;
};

}  // namespace guard
