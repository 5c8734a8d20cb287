#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace guard {

// Whether a change to an agent's settings file leaves guard's hook as effective as it was.
// `after` is nothing when the new content is not known, or the file goes away.
bool keeps_hook_in_force(std::string_view path, std::string_view before, const std::optional<std::string>& after);

}  // namespace guard
