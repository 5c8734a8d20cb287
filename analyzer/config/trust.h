#pragma once

#include "config/layer.h"

// The record of which projects' files a human has approved: one file for each project in `folder`.
namespace guard {

// Whether the layer's files are, byte for byte, those that were trusted at this place.
bool is_trusted(const std::string& folder, const Layer& layer);

void grant_trust(const std::string& folder, const Layer& layer);

// Whether there was a record.
bool revoke_trust(const std::string& folder, const Location& project);

}  // namespace guard
