#pragma once

#include "model/text.h"

namespace guard::embedded {

// The same code with spaces in place of its types, so that the JavaScript grammar can parse it.
Text without_types(const Text& code);

}  // namespace guard::embedded
