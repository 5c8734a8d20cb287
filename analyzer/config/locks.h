#pragma once

#include <string_view>

#include "config/layer.h"

namespace guard {

// Whether the system's lock keeps this entry from loosening: it names the entry's setting, or it holds rules that the
// entry could weaken by another way.
bool holds_against(std::string_view lock, const Entry& entry);

}  // namespace guard
