#include "base/unicode.h"

#include <utf8.h>

#include <algorithm>
#include <cstdio>
#include <iterator>

namespace guard {
namespace {

constexpr ptrdiff_t kMaxCharacterBytes = 4;

bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

std::string_view without_bom(std::string_view text) { return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text; }

size_t find_invalid_utf8(std::string_view text, size_t from) {
  // The library takes as long over ASCII as over any other character, so it is shown only the rest.
  for (const auto* at = text.begin() + from; (at = std::find_if_not(at, text.end(), is_ascii_byte)) != text.end();) {
    const auto* start = at;
    at = utf8::find_invalid(start, start + std::min<ptrdiff_t>(text.end() - start, kMaxCharacterBytes));
    if (at == start) return at - text.begin();
  }
  return std::string_view::npos;
}

std::string valid_utf8(std::string_view text) {
  if (find_invalid_utf8(text) == std::string_view::npos) return std::string(text);
  // The library throws on a sequence that the end of the text cuts off, so the text gets a last byte of its own.
  const std::string closed = std::string(text) + ' ';
  std::string out;
  out.reserve(closed.size());
  utf8::replace_invalid(closed.begin(), closed.end(), std::back_inserter(out));
  out.pop_back();
  return out;
}

std::string encode_utf8(char32_t code_point) {
  const bool is_valid = code_point <= 0x10FFFF && (code_point < 0xD800 || code_point > 0xDFFF);
  std::string out;
  utf8::unchecked::append(is_valid ? code_point : 0xFFFD, std::back_inserter(out));
  return out;
}

size_t count_characters(std::string_view text) {
  return text.size() - std::count_if(text.begin(), text.end(), is_continuation_byte);
}

std::string abbreviate(std::string_view text, size_t bytes) {
  if (text.size() <= bytes) return std::string(text);
  while (bytes > 0 && is_continuation_byte(text[bytes])) --bytes;
  return std::string(text.substr(0, bytes)) + "…";
}

std::string printable(std::string_view text) {
  const std::string valid = valid_utf8(text);
  std::string out;
  for (auto at = valid.begin(); at != valid.end();) {
    const auto begin = at;
    const char32_t c = utf8::unchecked::next(at);
    if (!is_control(c)) {
      out.append(begin, at);
    } else if (c == '\n' || c == '\t' || c == '\r') {
      out += c == '\n' ? "\\n" : c == '\t' ? "\\t" : "\\r";
    } else {
      char escape[8];
      std::snprintf(escape, sizeof escape, c < 0x80 ? "\\x%02x" : "\\u%04x", static_cast<unsigned>(c));
      out += escape;
    }
  }
  return out;
}

}  // namespace guard
