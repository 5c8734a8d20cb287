#pragma once

#include "lower/lowering.h"

namespace guard::embedded {

// Whether the words of the code leave any chance of a finding. Most inline code has none, and is never parsed.
bool may_matter(const Lowering& lowering, const Code& code);

}  // namespace guard::embedded
