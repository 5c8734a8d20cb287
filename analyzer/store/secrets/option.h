#pragma once

#include <cstdint>
#include <string_view>

namespace guard::secrets {

enum class Place : uint8_t {
  kValue,     // after the option or, without one, right after the program
  kAttached,  // the same, with no space between
  kOperand,   // in the first word after the program that has the separator
  kLastWord,  // of the command
};

// Where some programs take a secret that no name announces. The items of a list are separated by `|`.
struct Option {
  std::string_view programs;  // any word of the command may be one
  std::string_view options;
  Place place = Place::kValue;
  std::string_view separator;  // the secret is what follows this, as in `user:password`
};

}  // namespace guard::secrets
