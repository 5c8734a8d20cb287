#pragma once

#include "lower/lowering.h"

namespace guard::embedded {

// Whether a constructor's parameter was declared `private` or its like, which makes it a field too.
bool is_parameter_property(const Source& source, const Node& parameter);

// Records Python or JavaScript as a source. JavaScript that does not parse is tried as TypeScript.
const Source& add_parsed_source(Lowering& lowering, const Code& code);

}  // namespace guard::embedded
