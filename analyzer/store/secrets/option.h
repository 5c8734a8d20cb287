#pragma once

#include <cstdint>
#include <string_view>

namespace guard::secrets {

enum class Place : uint8_t { kValue, kAttached, kOperand, kLastWord };

// An entry of `options` in rules/secrets.yml. The items of a list are separated by `|`, like those of the other signs.
struct Option {
  std::string_view programs;
  std::string_view options;
  Place place = Place::kValue;
  std::string_view separator;
};

}  // namespace guard::secrets
