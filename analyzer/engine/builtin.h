#pragma once

#include <string_view>

#include "catalog/catalog.h"

namespace guard {

std::string_view version();

// The rules and descriptions under rules/, as compiled into this binary.
Catalog builtin_catalog();

}  // namespace guard
