#pragma once

#include "catalog/compiler.h"
#include "config/layer.h"

// One file for each location holds its layer in parsed and compiled form. Any failure here only costs time.
namespace guard {

// Adds a file to a fast hash, which tells an edit but is no signature.
size_t stamp_with(size_t stamp, const RuleFile& file);

// Fills in a layer that has its location and stamp, if this build cached it whole from the same files.
bool read_cached_layer(const std::string& folder, Layer& layer);

void write_cached_layer(const std::string& folder, const Layer& layer, const std::vector<RuleFile>& extended);

}  // namespace guard
