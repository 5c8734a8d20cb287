#pragma once

#include <string_view>

namespace guard {

// Whether the dotted `id` is `prefix` or lies under it.
constexpr bool has_dotted_prefix(std::string_view id, std::string_view prefix) {
  return id.starts_with(prefix) && (id.size() == prefix.size() || id[prefix.size()] == '.');
}

}  // namespace guard
