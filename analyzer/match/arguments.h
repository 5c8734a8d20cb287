#pragma once

#include <string_view>

#include "model/invocation.h"

namespace guard {

// Fills in `invocation.arguments`. A program without a description is read by the GNU conventions.
void read_arguments(Invocation& invocation, const compiled::Program* description);

// Whether the option is one of `names`, which are separated by `|`, under any of its spellings.
bool is_named(const Option& option, std::string_view names);

// Whether such an option is given, and not as `--name=false`. Global options count only on request.
bool has_option(const Arguments& arguments, std::string_view names, bool include_global = false);

}  // namespace guard
