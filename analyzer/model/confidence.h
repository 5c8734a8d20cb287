#pragma once

#include <cstdint>
#include <iterator>

#include "base/names.h"

namespace guard {

// A step on the way to a span that may not be what really happens. docs/confidence.md has the same table.
enum class Guess : uint8_t { kPossibleValue, kRecoveredParse, kNoGrammar, kUnknownWrapper };

struct GuessWeight {
  Guess guess;
  double factor;
  std::string_view why;
};

inline constexpr GuessWeight kGuessWeights[] = {
    {Guess::kPossibleValue, 0.9, "one of several possible values"},
    {Guess::kRecoveredParse, 0.7, "next to a syntax error"},
    {Guess::kNoGrammar, 0.7, "in a language that has no grammar here"},
    {Guess::kUnknownWrapper, 0.6, "behind a program that may or may not run its arguments"},
};

// How sure we are that a span runs as read: the product of its guesses' factors, to two decimals.
constexpr double confidence_of(Flags<Guess> guesses) {
  double confidence = 1;
  for (const GuessWeight& weight : kGuessWeights) confidence *= guesses.has(weight.guess) ? weight.factor : 1;
  return static_cast<int>(confidence * 1000 + 5) / 10 / 100.0;  // NOLINT(bugprone-integer-division): rounding
}

}  // namespace guard
