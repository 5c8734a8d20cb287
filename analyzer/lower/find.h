#pragma once

#include <string_view>

#include "model/invocation.h"

namespace guard {

// The pattern that the name of everything this `find` acts on must fit, or empty.
std::string_view name_sought_by(const Invocation& find);

}  // namespace guard
