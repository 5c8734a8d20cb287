#pragma once

#include <string_view>
#include <vector>

#include "base/budget.h"
#include "syntax/language.h"

// PowerShell and cmd, cut into commands, words and the parts of those. All text is a view of the source.
namespace guard::embedded::windows {

struct Command;
using Commands = std::vector<Command>;

struct Part {
  enum class Kind : uint8_t {
    kText,
    kVariable,
    kMember,  // `.name` after a value
    kGroup,   // `(...)`, `$(...)` or `@(...)`
    kBlock,   // `{...}`
    kTable,   // `@{...}`
  };

  Kind kind = Kind::kText;
  std::string_view text;  // or the name
  Commands commands;
};

struct Term {
  [[nodiscard]] const Part* only(Part::Kind kind) const {
    return parts.size() == 1 && parts.front().kind == kind ? &parts.front() : nullptr;
  }

  std::string_view written;
  std::vector<Part> parts;
  bool follows_comma = false;
};

struct Command {
  std::string_view separator;  // before it: `|`, `&&`, `;`, ...
  std::vector<Term> terms;     // never none
};

// What `param(...)` holds; null for any other command.
const Commands* parameters_in(const Command& command);

Commands read_commands(std::string_view text, Language language, Budget& budget);

}  // namespace guard::embedded::windows
