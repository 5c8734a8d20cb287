#include "config/allowlist_setting.h"

#include <chrono>
#include <cstring>

#include "config/values.h"

namespace guard {
namespace {

constexpr YamlKey kItemKeys[] = {
    {"rule", kTextSchema, "A rule's ID, or a pattern such as core.git:*"},
    {"command", kTextSchema, "A whole command line, exactly"},
    {"reason", kTextSchema, "Why it is safe"},
    {"expires", kTextSchema, "The last day (2030-01-31, in UTC) or an RFC 3339 time"},
    {"paths", kTextsSchema, "It holds only at or below these paths"},
};

Entry read_item(const YamlReader& yaml, const YamlNode& node) {
  yaml.check_keys(node, kItemKeys);
  const std::string rule = to_lower(trim(yaml.text(node.find("rule"))));
  const std::string command(trim(yaml.text(node.find("command"))));
  if (rule.empty() == command.empty()) yaml.fail(node, "an allowlist entry needs either `rule` or `command`");
  Json item = rule.empty() ? Json::object({{"command", command}}) : Json::object({{"rule", rule}});
  if (const YamlNode* reason = node.find("reason")) item.set("reason", yaml.text(reason));
  if (const YamlNode* expires = node.find("expires")) {
    if (!parse_expiry(yaml.text(expires)))
      yaml.fail(*expires, "`expires` must be like 2030-01-31 or 2030-01-31T12:00:00Z");
    item.set("expires", expires->scalar);
  }
  if (const YamlNode* list = node.find("paths")) {
    const std::vector<std::string> paths = yaml.texts(list);
    for (const std::string& path : paths) values::check_path(yaml, list->line, path);
    if (paths.empty() || std::count(paths.begin(), paths.end(), "") > 0) yaml.fail(*list, "`paths` needs a path");
    item.set("paths", Json::array_of(paths));
  }
  return {.name = rule + command, .value = item.dump(), .line = node.line};
}

}  // namespace

std::vector<Entry> read_allowlist(const YamlReader& yaml, const YamlNode& node) {
  std::vector<Entry> entries;
  for (const YamlNode& item : YamlReader::items(&node)) entries.push_back(read_item(yaml, item));
  return entries;
}

void apply_allowlist_entry(Policy& policy, const Entry& entry, const Origin& origin) {
  const Json item = Json::parse(entry.value);
  if (has_expired(item)) return;
  AllowlistEntry& added = policy.allowlist.emplace_back();
  (item.has("rule") ? added.rule : added.command) = entry.name;
  for (const Json& path : item["paths"].items()) added.paths.push_back(origin.resolve(path.text()));
}

Json show_allowlist(const Policy& policy) {
  Json names = Json::array();
  for (const AllowlistEntry& entry : policy.allowlist) names.push(entry.rule + entry.command);
  return names;
}

Json allowlist_item_schema() { return object_schema(kItemKeys); }

std::optional<time_t> parse_expiry(std::string_view text) {
  namespace chrono = std::chrono;
  const std::string whole = to_upper(text);
  std::tm parts{};
  const char* rest = strptime(whole.c_str(), "%Y-%m-%d", &parts);
  const chrono::year_month_day date{chrono::year(parts.tm_year + 1900), chrono::month(parts.tm_mon + 1),
                                    chrono::day(parts.tm_mday)};
  if (rest == nullptr || !date.ok() || whole.find('-') != 4) return std::nullopt;
  // timegm would read the time zone files, which the hook has no time for.
  const chrono::sys_seconds midnight = chrono::sys_days(date);
  if (*rest == '\0') return (midnight + chrono::days(1)).time_since_epoch().count();

  rest = contains("T ", *rest) ? strptime(rest + 1, "%H:%M:%S", &parts) : nullptr;
  if (rest != nullptr && *rest == '.') rest += std::strspn(rest, ".0123456789");
  if (rest != nullptr && *rest != '\0') rest = strptime(rest, "%z", &parts);
  if (rest == nullptr || *rest != '\0') return std::nullopt;
  const auto time_of_day = chrono::hours(parts.tm_hour) + chrono::minutes(parts.tm_min) + chrono::seconds(parts.tm_sec);
  return (midnight + time_of_day).time_since_epoch().count() - parts.tm_gmtoff;
}

bool has_expired(const Json& item) {
  return item.has("expires") && parse_expiry(item["expires"].text()).value_or(0) <= std::time(nullptr);
}

}  // namespace guard
