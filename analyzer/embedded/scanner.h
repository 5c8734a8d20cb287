#pragma once

#include <algorithm>
#include <cctype>
#include <string_view>

#include "model/analysis.h"

namespace guard::embedded {

// A position in the text of a language that has no grammar here.
class Scanner {
 protected:
  explicit Scanner(std::string_view text) : text_(text) {}

  static bool is_name_byte(unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_' || byte >= 0x80; }

  // Past the end, the text reads as one more line end, and whatever is looked for is found at its end.
  [[nodiscard]] char byte_at(size_t at) const { return at < text_.size() ? text_[at] : '\n'; }
  [[nodiscard]] size_t bounded(size_t at) const { return std::min(at, text_.size()); }
  [[nodiscard]] size_t find(std::string_view part, size_t from) const { return bounded(text_.find(part, from)); }
  [[nodiscard]] size_t after(std::string_view bytes, size_t from) const {
    return bounded(text_.find_first_not_of(bytes, from));
  }
  [[nodiscard]] size_t name_end(size_t at) const {
    while (is_name_byte(byte_at(at))) ++at;
    return bounded(at);
  }
  [[nodiscard]] std::string_view between(size_t begin, size_t end) const {
    return text_.substr(bounded(begin), end - std::min(begin, end));
  }
  [[nodiscard]] bool starts(std::string_view part) const { return text_.substr(bounded(at_)).starts_with(part); }

  // False at the end of the text.
  bool skip(std::string_view bytes) { return (at_ = after(bytes, at_)) < text_.size(); }

  std::string_view text_;
  size_t at_ = 0;
};

// Both take a view of the source's own bytes.
inline Span span_in(const Source& source, std::string_view part) {
  if (part.empty()) return {};
  const auto begin = static_cast<uint32_t>(part.data() - source.text.view().data());
  return {source.id, begin, static_cast<uint32_t>(begin + part.size())};
}
inline Text text_in(const Source& source, std::string_view part) { return Text(part, span_in(source, part)); }

}  // namespace guard::embedded
