#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/budget.h"
#include "model/invocation.h"
#include "scan/shell.h"

namespace guard::scan {

// The folder that every scanned file is taken to run in, whatever the machine.
inline constexpr std::string_view kScanDirectory = "/scanned/path/to/project";

// Where and how a piece of code runs.
struct Site {
  // Sites share the variables that they inherit, since each step gets a copy of its site.
  struct Variable {
    Assignment assignment;
    std::shared_ptr<const Variable> earlier;
    size_t number;
  };

  // Runs in `directory`, which may be relative to the present one.
  void enter(std::string_view directory);

  // Throws kLimitReached when there are too many. A very long value counts as unknown.
  void set(std::string name, Text value);

  // The last value given, or null.
  [[nodiscard]] const Text* variable(std::string_view name) const;

  // In the order in which they were set.
  [[nodiscard]] std::vector<Assignment> variables() const;

  Place place = Place::kLocal;
  std::optional<Shell> shell = Shell();  // nothing for an interpreter that we do not know
  std::string cwd{kScanDirectory};
  std::shared_ptr<const Variable> last_variable;
};

// A file as an extractor sees it: text to find code in, and somewhere to hand that code.
class Document {
 public:
  explicit Document(Text text) : text(std::move(text)), budget(1 + this->text.size() / kMaxCommandBytes) {}
  virtual ~Document() = default;

  // The code's spans point into the file.
  virtual void run(const Text& code, const Site& site) = 0;

  const Text text;
  Budget budget;  // for finding the code; the analysis has its own
};

// Hands each piece of code in the file to `run`. Throws an Error for a file that is not in its format.
using Extractor = void (*)(Document& document);

// The line that starts at `begin`, without its newline.
Text line_at(const Text& text, size_t begin);

// The text from its first byte that is not one of `skipped`.
Text without_leading(const Text& text, std::string_view skipped = " \t");

}  // namespace guard::scan
