#pragma once

#include <map>

#include "report/positions.h"

namespace guard::scan {

// The lines of a file that hold `# guard-ok: reason`, or the same behind `//` or `--`.
class MarkedLines {
 public:
  MarkedLines(const Analysis& analysis, Positions& positions);

  // A marker inside a string is a comment only to the code that the string itself holds.
  [[nodiscard]] bool covers(size_t line, Span span) const;

 private:
  std::map<size_t, Span> scopes_;  // by line: the string around its last marker, or the whole file
};

}  // namespace guard::scan
