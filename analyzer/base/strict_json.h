#pragma once

#include <string_view>

namespace guard {

// Whether it is JSON without the comments and trailing commas that `Json::parse` lets pass.
bool is_strict_json(std::string_view text);

}  // namespace guard
