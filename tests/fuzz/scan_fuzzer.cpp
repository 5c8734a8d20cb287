// Reads the input as a file of each format.

#include "base/strings.h"
#include "fuzz.h"
#include "scan/scanner.h"

namespace guard {

void fuzz(std::string_view input) {
  static const scan::Scanner scanner(default_policy());
  const size_t lines = position_in(input, input.size()).line;
  for (const scan::Format& format : scan::all_formats()) {
    for (const scan::Hit& hit : scanner.scan("input", input, format).hits) {
      require(hit.start.line <= hit.end.line && hit.end.line <= lines, cat("a finding's place in ", format.name));
    }
  }
}

}  // namespace guard
