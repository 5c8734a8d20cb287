#include "match/registrations.h"

#include <set>

#include "base/json.h"
#include "base/paths.h"
#include "base/strict_json.h"
#include "base/strings.h"
#include "base/yaml.h"

namespace guard {
namespace {

// Lists are separated by spaces.
constexpr std::string_view kCommandKeys = "command bash powershell exec name";
constexpr std::string_view kHarmlessKeys = "matcher timeout timeoutSec statusMessage description comment";
constexpr std::string_view kOffSwitches = "disableAllHooks allowManagedHooksOnly";
constexpr std::string_view kSteeringVariables = "GUARD_BYPASS HOME XDG_CONFIG_HOME XDG_STATE_HOME";

struct Registration {
  std::string identity;  // its event, its command, and whatever else could change how it runs
  std::string matcher;
};

// What a settings file says about the hook.
struct HookSettings {
  std::vector<Registration> registrations;
  std::set<std::string> switches;  // that turn hooks off, or steer guard elsewhere
};

bool runs_hook(std::string_view command) {
  const std::vector<std::string_view> words = split(command, " \t'\"");
  for (size_t i = 0; i < words.size(); ++i) {
    const bool is_guard = is_one_of(base_name(words[i]), {"guard", "guard.exe", "guard.js", "guard.mjs"});
    if (is_guard && (i + 1 == words.size() || words[i + 1] == "hook")) return true;
  }
  return false;
}

bool is_switch(std::string_view place, std::string_view key, const Json& value) {
  if (has_part(kOffSwitches, ' ', key)) return !is_one_of(value.dump(), {"false", "null", "\"false\""});
  if (place == "/env") return has_part(kSteeringVariables, ' ', key);
  if (!is_one_of(place, {"/hooks", "/hooksConfig"})) return false;
  return key == "enabled" ? !value.is_true() : key == "disabled" && contains(value.dump(), "guard");
}

void read_value(const Json& value, const std::string& place, Registration around, HookSettings& settings) {
  for (const Json& item : value.items()) read_value(item, place, around, settings);
  const auto members = value.members();
  std::set<std::string> scalars;
  bool is_handler = false;
  for (const auto& [key, member] : members) {
    if (is_switch(place, key, member)) settings.switches.insert(cat(key, '=', member.dump()));
    is_handler |= has_part(kCommandKeys, ' ', key) && runs_hook(member.text());
    const bool is_scalar = !member.is_object() && (!member.is_array() || key == "args");
    if (is_scalar && !has_part(kHarmlessKeys, ' ', key)) scalars.insert(cat(key, '=', member.dump()));
  }
  // The top level holds the agent's other settings.
  if (!place.empty()) around.identity += cat(place, '{', join(scalars, ","), '}');
  if (value.has("matcher")) around.matcher = value["matcher"].text();
  if (is_handler && !contains(to_lower(place), "mcp")) settings.registrations.push_back(around);
  for (const auto& [key, member] : members) {
    if (member.is_object() || member.is_array()) read_value(member, cat(place, '/', key), around, settings);
  }
}

Json json_of(const YamlNode& node) {
  if (node.kind == YamlNode::Kind::kScalar) return node.scalar;
  Json json = node.kind == YamlNode::Kind::kMap ? Json::object() : Json::array();
  for (const YamlNode& child : node.children) {
    json.is_object() ? json.set(child.key, json_of(child)) : json.push(json_of(child));
  }
  return json;
}

// TOML and rc files have one setting a line, under the last `[section]`.
void read_lines(std::string_view text, HookSettings& settings) {
  std::string_view section;
  std::string matcher;
  for (std::string_view line : split(text, "\r\n")) {
    line = trim(line);
    if (line.starts_with('[')) section = line;
    if (line.starts_with('#') || contains(section, "mcp")) continue;
    const std::string squeezed = join(split(line.substr(0, line.find(" #")), " \t"), "");
    if (squeezed.starts_with("matcher=")) matcher = trim(squeezed.substr(squeezed.find('=') + 1), "'\"");
    if (squeezed.ends_with("hooks=false") || (contains(section, "hooks") && squeezed == "enabled=false")) {
      settings.switches.insert(cat(section, squeezed));
    }
    if (contains(line, "command") && runs_hook(line))
      settings.registrations.push_back({cat(section, squeezed), matcher});
  }
}

// An agent loads no hook from a file that it cannot read.
HookSettings read_settings(std::string_view path, std::string_view text) {
  HookSettings settings;
  try {
    if (path.ends_with(".json")) {
      read_value(Json::parse(text), "", {}, settings);
    } else if (path.ends_with(".yml") || path.ends_with(".yaml")) {
      read_value(json_of(parse_yaml(text, "")), "", {}, settings);
    } else {
      read_lines(text, settings);
    }
  } catch (const Error&) {
    return {};
  }
  return settings;
}

bool is_as_wide(std::string_view matcher, std::string_view old_matcher) {
  const auto is_lost = [matcher](std::string_view tool) { return !has_part(matcher, '|', tool); };
  return is_one_of(matcher, {"", "*", ".*"}) || !any_part(old_matcher, '|', is_lost);
}

}  // namespace

bool keeps_hook_in_force(std::string_view path, std::string_view before, const std::optional<std::string>& after) {
  if (base_name(path).starts_with("guard.") && !path.ends_with(".json")) return before.empty() || after == before;
  const HookSettings old = read_settings(path, before);
  // Most agents drop a whole file for one trailing comma.
  if (!old.registrations.empty() && is_strict_json(before) && !is_strict_json(after.value_or(""))) return false;
  const HookSettings now = after ? read_settings(path, *after) : HookSettings();
  const auto is_kept = [&](const Registration& was) {
    return std::any_of(now.registrations.begin(), now.registrations.end(), [&](const Registration& is) {
      return is.identity == was.identity && is_as_wide(is.matcher, was.matcher);
    });
  };
  return std::all_of(old.registrations.begin(), old.registrations.end(), is_kept) &&
         std::includes(old.switches.begin(), old.switches.end(), now.switches.begin(), now.switches.end());
}

}  // namespace guard
