#pragma once

#include <optional>

#include "lower/environment.h"
#include "model/text.h"

// What the small text filters make of their input. Each gives nothing where that cannot be worked out.
namespace guard {

struct Translation {
  Text from;
  Text to;
  bool is_complement = false;
  bool deletes = false;
  bool squeezes = false;
};

// As `tr`. Unknown text from which every slash is taken is then a name, or nothing.
Alternatives translated(const Text& input, const Translation& translation);

// As `cut`, for a list such as `1,3-`. Without a delimiter it counts bytes.
std::optional<Text> cut_lines(const Text& input, std::string_view list, std::optional<char> delimiter);

std::optional<Text> reversed_lines(const Text& input);
std::optional<Text> decode_base64(const Text& encoded);
std::optional<Text> decode_hex(const Text& encoded);

}  // namespace guard
