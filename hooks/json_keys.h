#pragma once

#include <string_view>

#include "base/json.h"
#include "base/strings.h"

namespace guard {

// The value at a dotted path, such as `toolCall.name`. The empty path gives `value` itself.
inline Json at_path(Json value, std::string_view path) {
  if (path.empty()) return value;
  any_part(path, '.', [&](std::string_view key) { return (value = value[key]).is_null(); });
  return value;
}

// The value of the first of these keys that has one. Hosts spell the same argument in many ways.
inline Json first_of(const Json& object, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (Json value = object[key]; !value.is_null()) return value;
  }
  return {};
}

}  // namespace guard
