#pragma once

#include "lower/lowering.h"

namespace guard::embedded {

// The same code with spaces in place of its types, so that the JavaScript grammar can parse it.
Text without_types(const Text& code);

// Records Python or JavaScript as a source. JavaScript that does not parse is tried as TypeScript.
const Source& add_parsed_source(Lowering& lowering, const Code& code);

}  // namespace guard::embedded
