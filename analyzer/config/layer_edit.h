#pragma once

#include <functional>

#include "config/load.h"

namespace guard {

// The user's own layer. Throws when there is no home.
Location user_location();

// Lets a human's command change a layer's files, one such command at a time. Trust carries over, unless something
// else in the files was waiting for it.
void edit_layer(const Location& location, const std::string& cwd, const std::function<void()>& edit);

}  // namespace guard
