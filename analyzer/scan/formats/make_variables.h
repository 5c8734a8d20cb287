#pragma once

#include <map>

#include "scan/document.h"

namespace guard::scan {

// Where the reference or function call whose `$` is at `at` ends.
size_t make_reference_end(std::string_view text, size_t at);

// The variables of one Makefile.
class MakeVariables {
 public:
  explicit MakeVariables(Document& document);

  // `operation` is as written: `=`, `:=`, `?=`, `+=` or `!=`.
  void assign(const std::string& name, std::string_view operation, const Text& value);

  // A value leads back to its reference, which is where it runs. Each `$(shell ...)` goes to the document.
  Text expand(const Text& text);
  std::string value_of(std::string_view name);

  // Another file may define what this one does not.
  bool has_includes = false;

 private:
  struct Variable {
    Text value;
    bool is_expanded = false;
    bool is_default = false;
    bool is_being_expanded = false;
  };

  std::string evaluate(const Text& reference);

  Document& document_;
  std::map<std::string, Variable, std::less<>> variables_;
};

}  // namespace guard::scan
