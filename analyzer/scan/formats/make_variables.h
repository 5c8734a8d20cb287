#pragma once

#include <map>
#include <span>

#include "scan/document.h"

namespace guard::scan {

// The first of `wanted` that is neither escaped nor in a reference, or npos.
size_t find_make_syntax(std::string_view line, std::string_view wanted, size_t at = 0);

// The variables of one Makefile.
class MakeVariables {
 public:
  explicit MakeVariables(Document& document);

  // `operation` is as written: `=`, `:=`, `?=`, `+=` or `!=`.
  void assign(const std::string& name, std::string_view operation, const Text& value);

  // Whether the file has given it text that is neither empty nor computed.
  [[nodiscard]] bool has_plain_value(std::string_view name) const;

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

  // One of a `foreach`.
  struct Turn {
    std::string_view name;
    std::string_view word;
    const Turn* outer;
  };

  std::string evaluate(const Text& reference);

  // The functions that can stand for a whole command. Their arguments are not expanded yet.
  std::string call(std::span<const Text> arguments);
  std::string choose(std::span<const Text> arguments);
  std::string repeat(std::span<const Text> arguments);

  Document& document_;
  std::map<std::string, Variable, std::less<>> variables_;
  std::vector<std::string> parameters_;  // of the innermost `call`, from $(0)
  const Turn* turn_ = nullptr;
};

}  // namespace guard::scan
