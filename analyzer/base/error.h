#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace guard {

// Stable codes, printed as GUARD-nnnn and listed in docs/errors.md. The first digit is the category.
enum class ErrorCode {
  kInvalidRule = 1001,
  kInvalidQuery = 1002,
  kDuplicateRule = 1003,
  kFailingExample = 1004,
  kUnknownRule = 1005,

  kUsage = 2001,
  kInvalidYaml = 2002,
  kInvalidConfig = 2003,

  kInternal = 3001,
  kUnreadableFile = 3002,
  kUnwritableFile = 3003,
  kInvalidJson = 3004,
  kInvalidPayload = 3005,
  kLimitReached = 3006,
  kInvalidState = 3007,

  kProgramFailed = 4001,
};

// A failure that the user is told about. `file` and `line` say where, when there is a place.
class Error : public std::runtime_error {
 public:
  Error(ErrorCode code, const std::string& message, std::string file = {}, int line = 0);

  // "cannot ACTION: " and the text of errno.
  static Error from_errno(ErrorCode code, std::string_view action, std::string_view file);

  [[nodiscard]] std::string code_name() const;
  [[nodiscard]] std::string_view category() const;

  // "file:line: message", safe to print.
  [[nodiscard]] std::string describe() const;

  ErrorCode code;
  std::string file;
  int line;
};

// Runs a step, and keeps its failure so that the steps after it can report theirs too.
template <typename Step>
void collect_error(std::vector<Error>& errors, Step step) {
  try {
    step();
  } catch (const Error& error) {
    errors.push_back(error);
  }
}

}  // namespace guard
