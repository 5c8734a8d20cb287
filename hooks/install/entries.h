#pragma once

#include <string>
#include <vector>

#include "hooks/install/registrations.h"

// guard's entries in the text of an agent's settings. Each throws for a file that it cannot parse or safely edit.
namespace guard {

// `target` is the hook's command, or the path of the plugin. Older entries are replaced.
std::string with_entries(std::string_view text, const std::string& file, const Registration& registration,
                         const std::string& target);

// Empty when nothing else was in the file.
std::string without_entries(std::string_view text, const std::string& file, const Registration& registration);

// What the entries run.
std::vector<std::string> registered_targets(std::string_view text, const std::string& file,
                                            const Registration& registration);

}  // namespace guard
