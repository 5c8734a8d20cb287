#pragma once

#include "config/layer.h"
#include "policy/policy.h"

namespace guard {

// Applies the layers to the defaults in order. It sets each entry's standing, and adds the faults that show only now.
Policy merge_layers(std::vector<Layer>& layers, const std::string& cwd);

bool has_standing(const Layer& layer, Standing standing);

}  // namespace guard
