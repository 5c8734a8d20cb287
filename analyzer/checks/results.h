#pragma once

#include <string>
#include <vector>

#include "base/json.h"
#include "base/names.h"

namespace guard::checks {

enum class Outcome : uint8_t { kPassed, kDisabled, kFailed, kError, kUntrusted };

// One run of a check, or the reason why there was none.
struct Result {
  [[nodiscard]] bool objects() const { return outcome >= Outcome::kFailed; }

  // One sentence without its full stop, safe to print.
  [[nodiscard]] std::string summary() const;

  // The output as indented lines, each after a newline, safe to print.
  [[nodiscard]] std::string quoted_output() const;

  [[nodiscard]] Json as_json() const;

  std::string rule_id;             // `check:` and the check's ID
  std::vector<std::string> files;  // from the check's root
  Outcome outcome = Outcome::kPassed;
  std::string cause;
  std::string output;
};

}  // namespace guard::checks

template <>
inline constexpr std::string_view guard::kNames<guard::checks::Outcome>[] = {"passed", "disabled", "failed", "error",
                                                                             "untrusted"};
