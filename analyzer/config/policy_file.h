#pragma once

#include "catalog/compiler.h"
#include "config/layer.h"

namespace guard {

// Adds the entries and faults of a policy file to the layer, after those of the files that it extends.
// Gives those files.
std::vector<RuleFile> read_policy_file(const RuleFile& file, Layer& layer);

// The JSON Schema of a policy file.
Json policy_file_schema();

}  // namespace guard
