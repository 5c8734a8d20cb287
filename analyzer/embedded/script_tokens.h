#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "base/strings.h"
#include "syntax/language.h"

namespace guard::embedded {

struct ScriptToken {
  enum class Kind : uint8_t {
    kName,      // also a variable or a number; `File::Path::rmtree` is one name
    kString,    // taken as it is; a Ruby symbol too
    kTemplate,  // a string with escapes and variables
    kCommand,   // in backticks
    kWords,     // `qw(a b)`
    kGlob,      // Perl's `<*.o>`
    kPattern,
    kSign,  // a line's end too
  };

  // Whether it is one of these names or signs.
  [[nodiscard]] bool is(std::initializer_list<std::string_view> words) const {
    return (kind == Kind::kSign || kind == Kind::kName) && is_one_of(text, words);
  }

  Kind kind = Kind::kSign;
  std::string_view text;  // of a string, without its quotes
  uint32_t begin = 0;
  uint32_t end = 0;
};

// Tells code from strings, patterns and comments in Ruby, Perl, PHP, awk and TypeScript.
std::vector<ScriptToken> script_tokens(std::string_view text, Language language);

}  // namespace guard::embedded
