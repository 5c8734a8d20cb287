#pragma once

#include <climits>
#include <optional>
#include <string_view>

namespace guard {

// One term of a selector, by which a description names some of an invocation's words.
// A selector is terms separated by spaces, or several such lists separated by `|`, of which the first to select
// anything counts.
struct SelectorTerm {
  enum class Kind {
    kOperands,  // `operands`, `operands[0]`, `operands[1:]`, `operands[:-1]`
    kRest,      // `rest`: the operands after `--`, or after an option that ends the options
    kOption,    // `-c`: that option's values
    kKeyed,     // `of=`: the values of operands that start so
    kStdin,     // `stdin`
    kDownload,  // `download`: whatever the network sends
    kFound,     // `found`: the paths that a search of the cwd picks out
    kLiteral,   // `=GET`
  };

  static std::optional<SelectorTerm> parse(std::string_view term);

  Kind kind = Kind::kOperands;
  std::string_view text;
  int begin = 0;  // negative from the end
  int end = INT_MAX;
};

}  // namespace guard
