#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace guard::embedded {

struct SqlToken {
  enum class Kind : uint8_t {
    kWord,           // also a quoted name or punctuation
    kString,         // `inside` is what stands between the quotes
    kClientCommand,  // a line for the client itself, such as `\dt`; `inside` is what follows its first word
    kEnd,            // of a statement
  };

  Kind kind = Kind::kWord;
  std::string text;  // in the normal form
  uint32_t begin = 0;
  uint32_t end = 0;
  std::string_view inside;
};

// Reads quotes and comments as the dialect does. The last token is always an end.
std::vector<SqlToken> sql_tokens(std::string_view text, std::string_view dialect);

}  // namespace guard::embedded
