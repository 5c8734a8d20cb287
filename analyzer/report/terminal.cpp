#include "report/terminal.h"

#include <unistd.h>

#include <cstdio>

#include "base/files.h"
#include "base/strings.h"
#include "base/unicode.h"

namespace guard {

Style Style::of_stdout() {
  return {isatty(STDOUT_FILENO) != 0 && environment_value("NO_COLOR").empty() && environment_value("TERM") != "dumb"};
}

std::string Style::paint(Color color, std::string_view text) const {
  constexpr std::string_view kCodes[] = {"1", "2", "1;31", "1;33", "1;32", "1;34"};
  return has_color ? cat("\033[", kCodes[static_cast<int>(color)], 'm', text, "\033[0m") : std::string(text);
}

std::string padded(std::string_view text, size_t width) {
  return cat(text, std::string(width - std::min(width, count_characters(text)), ' '));
}

void print(std::string_view text) {
  if (!text.empty()) std::fwrite(text.data(), 1, text.size(), stdout);
}

void print_json(const Json& json) { print(json.dump_pretty() + '\n'); }

void print_error(const Error& error, std::string_view remark) {
  std::fflush(stdout);
  write_all(STDERR_FILENO, cat("guard: error ", error.code_name(), ": ", error.describe(), remark, '\n'));
}

}  // namespace guard
