#pragma once

#include "lower/lowering.h"

namespace guard::embedded {

// The front end for every language but bash.
Output lower(Lowering& lowering, const Code& code, const Environment& environment);

}  // namespace guard::embedded
