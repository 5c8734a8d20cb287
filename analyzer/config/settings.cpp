// The keys of a policy file. To add one, add a row here and a field to Policy.

#include "base/dotted.h"
#include "base/paths.h"
#include "config/allowlist_setting.h"
#include "config/opt_in_settings.h"
#include "config/setting.h"
#include "config/values.h"
#include "match/path_patterns.h"
#include "policy/verdicts.h"

namespace guard {
namespace {

using values::Entries;
using Scope = VerdictChoice::Scope;

constexpr double kMegabyte = 1 << 20;
constexpr int kMaxAmount = 1'000'000;
constexpr std::string_view kRebuildableChoices[] = {"stop", "allow"};

constexpr std::string_view kAmountSchema = R"({"type":"number","minimum":0,"maximum":1000000})";
constexpr std::string_view kListSchema = R"({"$ref":"#/definitions/list"})";
constexpr std::string_view kVerdictsSchema =
    R"({"type":"object","additionalProperties":{"enum":["allow","warn","ask","revise","block"]}})";

bool always(const Policy& /*policy*/, const Entry& /*entry*/) { return true; }
bool never(const Policy& /*policy*/, const Entry& /*entry*/) { return false; }
bool when_added(const Policy& /*policy*/, const Entry& entry) { return entry.value == values::kAdd; }
bool when_removed(const Policy& policy, const Entry& entry) { return !when_added(policy, entry); }

Entries read_fraction(const YamlReader& yaml, const YamlNode& node) { return values::read_number(yaml, node, 0, 1); }
Entries read_amount(const YamlReader& yaml, const YamlNode& node) {
  return values::read_number(yaml, node, 0, kMaxAmount);
}
size_t bytes_in(const Entry& entry) { return static_cast<size_t>(values::number_in(entry) * kMegabyte); }
Json in_megabytes(size_t bytes) { return static_cast<double>(bytes) / kMegabyte; }

Entries read_packs(const YamlReader& yaml, const YamlNode& node) {
  Entries entries = values::read_packs(yaml, node);
  for (const Entry& entry : entries) {
    if (entry.name == "core.guard" && entry.value != values::kEnabled) {
      yaml.fail({.line = entry.line}, "core.guard cannot be turned off");
    }
  }
  return entries;
}

// A later layer's prefix overrides an earlier layer's longer ID.
void apply_pack(Policy& policy, const Entry& entry, const Origin& /*origin*/) {
  std::erase_if(policy.settings.packs, [&](auto& choice) { return has_dotted_prefix(choice.prefix, entry.name); });
  policy.settings.packs.push_back({entry.name, entry.value == values::kEnabled});
}

Json show_packs(const Policy& policy) {
  Json packs = Json::object({{"enabled", Json::array()}, {"disabled", Json::array()}});
  for (const auto& [prefix, is_enabled] : policy.settings.packs)
    packs[is_enabled ? "enabled" : "disabled"].push(prefix);
  return packs;
}

Entries read_severity_verdicts(const YamlReader& yaml, const YamlNode& node) {
  for (const YamlNode& child : node.children) {
    values::read_choice(yaml, {.scalar = child.key, .line = child.line}, kNames<Severity>);
  }
  return values::read_verdicts(yaml, node);
}

template <Scope kScope>
VerdictChoice choice_in(const Entry& entry) {
  return {kScope, entry.name, from_name<Verdict>(entry.value).value_or(Verdict::kBlock)};
}

template <Scope kScope, bool kMayLoosen>
void apply_verdict(Policy& policy, const Entry& entry, const Origin& origin) {
  VerdictChoice& choice = policy.verdicts.emplace_back(choice_in<kScope>(entry));
  choice.may_loosen = kMayLoosen;
  choice.is_from_project = origin.location.kind == LayerKind::kProject;
}

template <Scope kScope>
constexpr Setting verdict_setting(std::string_view key, std::string_view help) {
  const auto show = [](const Policy& policy) {
    Json verdicts = Json::object();
    for (const VerdictChoice& choice : policy.verdicts) {
      if (choice.scope == kScope && choice.may_loosen) verdicts.set(choice.name, name_of(choice.verdict));
    }
    return verdicts;
  };
  return {key,
          kVerdictsSchema,
          help,
          kScope == Scope::kSeverity ? read_severity_verdicts : values::read_verdicts,
          [](const Policy& policy, const Entry& entry) { return loosens(choice_in<kScope>(entry), policy); },
          apply_verdict<kScope, true>,
          show,
          apply_verdict<kScope, false>};
}

template <double Policy::*kField>
constexpr Setting threshold_setting(std::string_view key, std::string_view help) {
  return {key,
          kFractionSchema,
          help,
          read_fraction,
          [](const Policy& policy, const Entry& entry) { return values::number_in(entry) > policy.*kField; },
          [](Policy& policy, const Entry& entry, const Origin&) { policy.*kField = values::number_in(entry); },
          [](const Policy& policy) { return Json(policy.*kField); }};
}

// Everything under a temp root may be deleted, so it must hold no home and no system folder.
void check_temp_root(Policy& policy, const Entry& entry, const Origin& origin) {
  if (entry.value != values::kAdd) return;
  const std::vector<std::string>& roots = policy.settings.temp_roots;
  const std::string root = origin.resolve(entry.name);
  const bool holds_too_much =
      is_at_or_under(origin.resolve("~"), root) || has_wildcard(entry.name) ||
      standard_classes(root, false).has_any({PathClass::kRoot, PathClass::kHome, PathClass::kSystem});
  if (holds_too_much && std::count(roots.begin(), roots.end(), entry.name) == 0) {
    throw Error(ErrorCode::kInvalidConfig,
                cat('`', entry.name, "` cannot be a temp root: name one folder, and not a home or a system folder"),
                entry.file, entry.line);
  }
}

void apply_temp_root(Policy& policy, const Entry& entry, const Origin& origin) {
  check_temp_root(policy, entry, origin);
  const std::string root = origin.resolve(entry.name);
  values::edit_list(policy.settings.temp_roots, entry, root);
  if (entry.value == values::kAdd) return;
  // Only the defaults are kept as they are written, and on macOS they are links.
  for (const std::string& standard : Settings().temp_roots) {
    if (origin.resolve(standard) == root) std::erase(policy.settings.temp_roots, standard);
  }
}

void apply_protected_path(Policy& policy, const Entry& entry, const Origin& origin) {
  // Both a link and what it leads to.
  const std::string link = join_path(origin.resolve(parent_path(entry.name)), base_name(entry.name));
  if (entry.name != "~") values::edit_list(policy.settings.protected_paths, entry, normalize_path(link));
  values::edit_list(policy.settings.protected_paths, entry, origin.resolve(entry.name));
}

Markers markers_in(const Entry& entry) { return from_name<Markers>(entry.value).value_or(Markers::kOff); }

constexpr Setting kSettings[] = {
    {"packs",
     R"({"type":"object","additionalProperties":false,"properties":{"enabled":{"$ref":"#/definitions/texts"},
         "disabled":{"$ref":"#/definitions/texts"}}})",
     "Packs to turn on and off, by ID or dotted prefix", read_packs,
     [](const Policy&, const Entry& entry) { return entry.value != values::kEnabled; }, apply_pack, show_packs},

    verdict_setting<Scope::kSeverity>("verdicts.severity", "The verdict for each severity"),
    verdict_setting<Scope::kPack>("verdicts.packs", "The verdict for all rules of a pack, by ID or dotted prefix"),
    verdict_setting<Scope::kRule>("verdicts.rules", "The verdict for a rule, by ID"),
    threshold_setting<&Policy::stop_confidence>("confidence.stop", "Below this confidence a stop becomes `ask`"),
    threshold_setting<&Policy::ask_confidence>("confidence.ask", "Below this confidence a stop becomes `warn`"),

    {"temp_roots", kListSchema, "Folders under which deleting is free", values::read_paths, when_added, apply_temp_root,
     [](const Policy& policy) { return values::show_list(policy.settings.temp_roots); }, check_temp_root},

    {"reserved_names", kListSchema, "Patterns for names right under a temp root that may not be deleted",
     values::read_list, when_removed,
     [](Policy& policy, const Entry& entry, const Origin&) {
       values::edit_list(policy.settings.reserved_names, entry, entry.name);
     },
     [](const Policy& policy) { return values::show_list(policy.settings.reserved_names); }},

    {"protected_paths", kListSchema, "Paths that may not be deleted, moved or changed", values::read_paths,
     when_removed, apply_protected_path,
     [](const Policy& policy) { return values::show_list(policy.settings.protected_paths); }},

    {"rebuildable_paths", R"({"enum":["stop","allow"]})", "Whether deleting untracked build output passes",
     [](const YamlReader& yaml, const YamlNode& node) { return values::read_choice(yaml, node, kRebuildableChoices); },
     [](const Policy& policy, const Entry& entry) { return entry.value == "allow" && !policy.allows_rebuildable; },
     [](Policy& policy, const Entry& entry, const Origin&) { policy.allows_rebuildable = entry.value == "allow"; },
     [](const Policy& policy) { return Json(policy.allows_rebuildable ? "allow" : "stop"); }},

    {"markers", R"({"enum":["off","recoverable","all",false]})", "Which stops a `# guard-ok:` comment lifts",
     [](const YamlReader& yaml, const YamlNode& node) {
       // Tools that rewrite YAML turn `off` into `false`.
       return values::read_choice(yaml, node.scalar == "false" ? YamlNode{.scalar = "off", .line = node.line} : node,
                                  kNames<Markers>);
     },
     [](const Policy& policy, const Entry& entry) { return markers_in(entry) > policy.markers; },
     [](Policy& policy, const Entry& entry, const Origin&) { policy.markers = markers_in(entry); },
     [](const Policy& policy) { return Json(name_of(policy.markers)); }},

    {kAllowlistKey, R"({"type":["array","null"],"items":{"$ref":"#/definitions/allowance"}})",
     "Rules and exact commands to let through", read_allowlist, always, apply_allowlist_entry, show_allowlist},

    {"history.enabled", kFlagSchema, "Whether warnings, stops and overrides are logged", values::read_flag,
     [](const Policy& policy, const Entry& entry) { return values::is_true(entry) != policy.history.is_enabled; },
     [](Policy& policy, const Entry& entry, const Origin&) { policy.history.is_enabled = values::is_true(entry); },
     [](const Policy& policy) { return Json(policy.history.is_enabled); }},

    {"history.log_allows", kFlagSchema, "Whether allowed commands are logged too", values::read_flag,
     [](const Policy& policy, const Entry& entry) { return values::is_true(entry) != policy.history.logs_allows; },
     [](Policy& policy, const Entry& entry, const Origin&) { policy.history.logs_allows = values::is_true(entry); },
     [](const Policy& policy) { return Json(policy.history.logs_allows); }},

    {"history.max_size_mb", kAmountSchema, "The most that the log may hold", read_amount,
     [](const Policy& policy, const Entry& entry) { return bytes_in(entry) != policy.history.max_bytes; },
     [](Policy& policy, const Entry& entry, const Origin&) { policy.history.max_bytes = bytes_in(entry); },
     [](const Policy& policy) { return in_megabytes(policy.history.max_bytes); }},

    {"snapshots.max_size_mb", kAmountSchema, "The most that one snapshot may save", read_amount,
     [](const Policy& policy, const Entry& entry) { return bytes_in(entry) != policy.snapshots.max_bytes; },
     [](Policy& policy, const Entry& entry, const Origin&) { policy.snapshots.max_bytes = bytes_in(entry); },
     [](const Policy& policy) { return in_megabytes(policy.snapshots.max_bytes); }},

    {"snapshots.expiry_days", R"({"type":"integer","minimum":1,"maximum":36500})", "How long snapshots are kept",
     [](const YamlReader& yaml, const YamlNode& node) { return values::read_number(yaml, node, 1, 36'500); },
     [](const Policy& policy, const Entry& entry) { return values::number_in(entry) < policy.snapshots.expiry_days; },
     [](Policy& policy, const Entry& entry, const Origin&) {
       policy.snapshots.expiry_days = static_cast<int>(values::number_in(entry));
     },
     [](const Policy& policy) { return Json(policy.snapshots.expiry_days); }},

    {"scan.exclude", kListSchema, "Patterns for paths that `guard scan` leaves out", values::read_list, when_added,
     [](Policy& policy, const Entry& entry, const Origin&) {
       values::edit_list(policy.scan_excludes, entry, entry.name);
     },
     [](const Policy& policy) { return values::show_list(policy.scan_excludes); }},

    {"workflow.entry_points", R"({"type":"object","additionalProperties":{"type":"string"}})",
     "From a default name, such as create-pr.sh, to the team's own", values::read_map, never,
     [](Policy& policy, const Entry& entry, const Origin&) { policy.entry_points[entry.name] = entry.value; },
     [](const Policy& policy) {
       Json names = Json::object();
       for (const auto& [name, own] : policy.entry_points) names.set(name, own);
       return names;
     }},

    {"checks", R"({"type":"object","additionalProperties":{"$ref":"#/definitions/check"}})",
     "Commands that judge a file before it is written or committed, by ID", read_checks, always, apply_check,
     show_checks, note_untrusted_check},

    {"judge", R"({"$ref":"#/definitions/judge"})", "A model to ask about commands that the rules cannot see into",
     read_judge, always, apply_judge, show_judge},

    // Descriptions are in rule files, and locks act while the layers are merged.
    {.key = kProgramsKey, .loosens = always},
    {.key = kLockedKey, .loosens = never},
};

}  // namespace

std::span<const Setting> all_settings() { return kSettings; }

}  // namespace guard
