#pragma once

#include <optional>
#include <string>

// Taking guard's entries out of a file does not always give back what was there: an empty `"hooks": {}` goes with
// them, for one. In those cases alone the original is kept in the state folder, under the name of that remainder.
namespace guard {

// `original` is nothing for a file that did not exist.
void keep_original(const std::string& path, const std::string& remainder, const std::optional<std::string>& original);

// What the file should hold once guard's entries are gone, or nothing when it should not exist.
std::optional<std::string> original_for(const std::string& path, const std::string& remainder);

void forget_original(const std::string& path, const std::string& remainder);

}  // namespace guard
