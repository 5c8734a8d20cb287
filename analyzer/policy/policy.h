#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/error.h"
#include "catalog/catalog.h"
#include "model/settings.h"
#include "policy/opt_in.h"

namespace guard {

// Which stops a `# guard-ok:` comment lifts.
enum class Markers : uint8_t { kOff, kRecoverable, kAll };
template <>
inline constexpr std::string_view kNames<Markers>[] = {"off", "recoverable", "all"};

// Lets one rule's findings, or one exact command, through.
struct AllowlistEntry {
  std::string rule;
  std::string command;
  std::vector<std::string> paths;  // absolute patterns for where it holds; none means everywhere
};

// The verdict that a policy file gives to a severity, to the packs under a prefix, or to a rule.
struct VerdictChoice {
  enum class Scope : uint8_t { kSeverity, kPack, kRule };

  Scope scope = Scope::kRule;
  std::string name;
  Verdict verdict = Verdict::kBlock;
  bool may_loosen = true;  // otherwise it counts only for the rules that it makes stricter
  bool is_from_project = false;
};

// Everything that decides a verdict, apart from the command and the machine. docs/policy.md describes each setting.
struct Policy {
  Catalog catalog;
  Settings settings;
  std::vector<VerdictChoice> verdicts;  // of those that fit a rule, the last decides

  // A stop becomes `ask` below the first confidence, and `warn` below the second.
  double stop_confidence = 0.8;
  double ask_confidence = 0.5;

  Markers markers = Markers::kRecoverable;
  bool allows_rebuildable = false;
  std::vector<AllowlistEntry> allowlist;  // without what has expired

  struct History {
    bool is_enabled = true;
    bool logs_allows = false;
    size_t max_bytes = size_t{10} << 20;
  } history;

  struct Snapshots {
    size_t max_bytes = size_t{100} << 20;
    int expiry_days = 14;
  } snapshots;

  std::vector<CheckSetting> checks;
  JudgeSetting judge;

  // Patterns as written, for paths from the project's root.
  std::vector<std::string> scan_excludes;

  // From a default name, such as create-pr.sh, to the team's own.
  std::map<std::string, std::string> entry_points;

  // A description can hide a command from the rules, so a command is also read without a project's descriptions.
  // Each is set only when it differs from `catalog`.
  std::optional<Catalog> catalog_without_untrusted;
  std::optional<Catalog> catalog_without_projects;

  // What would be in force after `guard trust`, when that differs.
  std::shared_ptr<const Policy> if_trusted;

  // The first fault in a policy or rule file. With one, nothing loosens and no judgment is milder than `ask`.
  std::optional<Error> load_error;
};

// The built-in rules and defaults, whatever the machine's files say.
Policy default_policy();

}  // namespace guard
