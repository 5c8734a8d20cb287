#pragma once

#include <ctime>

#include "config/setting.h"

// The `allowlist` key. An entry's name is its rule or command, and its value is the item as JSON.
namespace guard {

inline constexpr std::string_view kAllowlistKey = "allowlist";

std::vector<Entry> read_allowlist(const YamlReader& yaml, const YamlNode& node);
void apply_allowlist_entry(Policy& policy, const Entry& entry, const Origin& origin);
Json show_allowlist(const Policy& policy);
Json allowlist_item_schema();

// The moment at which an RFC 3339 time has come, or a date has passed. Without an offset, either is in UTC.
std::optional<time_t> parse_expiry(std::string_view text);

bool has_expired(const Json& item);

}  // namespace guard
