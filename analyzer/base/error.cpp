#include "base/error.h"

#include <cerrno>
#include <cstring>

#include "base/strings.h"
#include "base/unicode.h"

namespace guard {

Error::Error(ErrorCode code, const std::string& message, std::string file, int line)
    : std::runtime_error(message), code(code), file(std::move(file)), line(line) {}

Error Error::from_errno(ErrorCode code, std::string_view action, std::string_view file) {
  return {code, cat("cannot ", action, ": ", std::strerror(errno)), std::string(file)};
}

std::string Error::code_name() const { return cat("GUARD-", static_cast<int>(code)); }

std::string_view Error::category() const {
  constexpr std::string_view kCategories[] = {"rules", "configuration", "runtime", "external"};
  return kCategories[static_cast<int>(code) / 1000 - 1];
}

std::string Error::describe() const {
  if (file.empty()) return printable(what());
  return printable(line > 0 ? cat(file, ':', line, ": ", what()) : cat(file, ": ", what()));
}

}  // namespace guard
