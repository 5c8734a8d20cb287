#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/json.h"

// What all of the stored formats share.
namespace guard {

inline constexpr int64_t kSecondsPerDay = int64_t{24} * 60 * 60;

// A path in the state folder. Throws kInvalidState when there is no home to hold one.
std::string state_path(std::string_view name);

// Makes a folder and those above it, for the user alone.
void make_private_directory(const std::string& path);

// Null for a record that is damaged or of another version.
Json parse_stored(std::string_view text, int version);

// Seconds since 1970, and the same as `2027-01-02T10:00:00Z`.
int64_t current_time();
std::string format_time(int64_t seconds);
std::optional<int64_t> parse_time(std::string_view text);

}  // namespace guard
