#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace guard {

std::string_view without_bom(std::string_view text);

inline bool is_ascii_byte(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
inline bool is_ascii(std::string_view text) { return std::ranges::all_of(text, is_ascii_byte); }

// Whether the byte is not the first of its character.
inline bool is_continuation_byte(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

// Where the first invalid sequence at or after `from` starts, or npos.
size_t find_invalid_utf8(std::string_view text, size_t from = 0);

// Replaces each invalid sequence with U+FFFD.
std::string valid_utf8(std::string_view text);

// The encoding of `code_point`, or of U+FFFD when there is none.
std::string encode_utf8(char32_t code_point);

size_t count_characters(std::string_view text);

// At most `bytes` bytes of `text`, cut between characters and marked with an ellipsis.
std::string abbreviate(std::string_view text, size_t bytes);

// Text that is safe on one line of a terminal: controls and direction overrides become visible escapes.
std::string printable(std::string_view text);

}  // namespace guard
