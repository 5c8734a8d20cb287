#pragma once

#include <string>
#include <string_view>

namespace guard {

inline constexpr std::string_view kRedacted = "[REDACTED]";

// Replaces what looks like a password, token or private key. Command substitutions stay visible.
// It is a scanner rather than a set of regexes, since compiling those would double the cost of a refusal.
// The result is cut to `max_bytes`.
std::string redact(std::string_view text, size_t max_bytes);

}  // namespace guard
