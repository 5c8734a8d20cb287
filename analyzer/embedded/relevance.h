#pragma once

#include "lower/lowering.h"

namespace guard::embedded {

// Whether the words of the code leave any chance of a finding. Most inline code has none, and is never parsed.
bool may_matter(const Lowering& lowering, Language language, std::string_view text);

}  // namespace guard::embedded
