#pragma once

#include <string>
#include <string_view>

namespace guard {

// Lower-case hexadecimal.
std::string sha256(std::string_view bytes);

}  // namespace guard
