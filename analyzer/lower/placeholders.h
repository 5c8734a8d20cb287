#pragma once

#include <string_view>
#include <vector>

#include "model/invocation.h"

namespace guard {

inline Text with_placeholder(const Text& text, std::string_view placeholder, const Text& value) {
  Text out;
  size_t copied = 0;
  for (size_t at = 0; !placeholder.empty() && (at = text.view().find(placeholder, copied)) != std::string_view::npos;
       copied = at + placeholder.size()) {
    out.append(text.substr(copied, at - copied)).append(value);
  }
  return out.append(text.substr(copied));
}

// A command with `value` in place of each placeholder, such as the `{}` of find and xargs.
inline std::vector<Word> with_placeholder(std::vector<Word> command, std::string_view placeholder, const Word& value) {
  for (Word& word : command) {
    if (word.view().find(placeholder) == std::string_view::npos) continue;
    word.text = with_placeholder(word.text, placeholder, value.text);
    word.is_glob |= value.is_glob;
  }
  return command;
}

}  // namespace guard
