#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "base/names.h"

namespace guard {

enum class Severity : uint8_t { kLow, kMedium, kHigh, kCritical };
template <>
inline constexpr std::string_view kNames<Severity>[] = {"low", "medium", "high", "critical"};

// From the mildest to the strictest. `revise` outranks `ask`, since a prompt would let the whole line through.
enum class Verdict : uint8_t { kAllow, kWarn, kAsk, kRevise, kBlock };
template <>
inline constexpr std::string_view kNames<Verdict>[] = {"allow", "warn", "ask", "revise", "block"};

constexpr bool is_stop(Verdict verdict) { return verdict >= Verdict::kAsk; }

// How what a rule's command destroys could be had back.
enum class Recovery : uint8_t {
  kNone,
  kSnapshot,  // uncommitted work, which a snapshot of the work tree saves
  kReflog,    // commits, which git keeps for a while
};
template <>
inline constexpr std::string_view kNames<Recovery>[] = {"none", "snapshot", "reflog"};

// What a rule says about itself. The text belongs to the catalog.
struct Rule {
  std::string_view id;
  std::string_view pack;
  std::string_view reason;       // what would be lost
  std::string_view alternative;  // a safer command
  std::string_view advice;       // may be empty
  Severity severity = Severity::kHigh;
  std::optional<Verdict> verdict;  // when it is not the severity's
  Recovery recovery = Recovery::kNone;
  bool is_by_target = false;  // high, and critical for a vital path
  bool is_local = false;      // the loss stays on the machine where it runs
  bool is_fallback = false;   // it yields to any other rule that matches the same thing
};

}  // namespace guard
