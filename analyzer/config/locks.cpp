#include "config/locks.h"

#include "base/dotted.h"
#include "base/json.h"
#include "base/strings.h"

namespace guard {
namespace {

// Lists are separated by spaces.
constexpr std::string_view kKeysWithIds = "packs verdicts.packs verdicts.rules allowlist";
constexpr std::string_view kGroupsThatWeakenNoRule = "history snapshots scan workflow checks judge";

bool overlap(std::string_view one, std::string_view other) {
  return has_dotted_prefix(one, other) || has_dotted_prefix(other, one);
}

// The rules that a setting's ID is about, as a dotted prefix. Empty is all rules.
std::string rules_named_by(std::string_view id) {
  std::string_view rules;
  any_part(kKeysWithIds, ' ', [&](std::string_view key) {
    if (id.size() > key.size() && has_dotted_prefix(id, key)) rules = id.substr(key.size() + 1);
    return !rules.empty();
  });
  std::string dotted = replace_all(rules, ":", ".");
  const size_t wildcard = dotted.find_first_of("*?[");
  if (wildcard == std::string::npos) return dotted;
  const size_t dot = dotted.rfind('.', wildcard);
  return dot == std::string::npos ? "" : dotted.substr(0, dot);
}

// Nothing for a lock on a mechanism, such as markers, which promises no rule's verdict.
std::optional<std::string> rules_held_by(std::string_view lock) {
  const std::string_view group = lock.substr(0, lock.find('.'));
  if (is_one_of(group, {"packs", "verdicts", "allowlist"})) return rules_named_by(lock);
  if (is_one_of(group, {"temp_roots", "reserved_names", "rebuildable_paths"})) return "core.filesystem";
  if (group == "protected_paths") return "core.protected";
  return std::nullopt;
}

}  // namespace

bool holds_against(std::string_view lock, const Entry& entry) {
  const bool is_for_command = entry.key == "allowlist" && Json::parse(entry.value).has("command");
  const std::string id = entry.name.empty() || is_for_command ? entry.key : cat(entry.key, '.', entry.name);
  if (lock == "all" || overlap(id, lock)) return true;

  const std::optional<std::string> held = rules_held_by(lock);
  if (!held || has_part(kGroupsThatWeakenNoRule, ' ', id.substr(0, id.find('.')))) return false;
  const std::string weakened = rules_named_by(id);
  return held->empty() || weakened.empty() || overlap(*held, weakened);
}

}  // namespace guard
