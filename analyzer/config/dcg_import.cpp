#include "config/dcg_import.h"

#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include <map>
#include <sstream>

#include "base/strings.h"
#include "config/allowlist_setting.h"
#include "config/policy_file.h"
#include "config/policy_text.h"
#include "config/validation.h"
#include "config/values.h"

namespace guard {
namespace {

// toml++ recurses for each part of a dotted key, and sets no limit of its own.
constexpr ptrdiff_t kMaxDots = 20'000;

// Other rules and all packs go by the same name here, if they exist.
constexpr std::pair<std::string_view, std::string_view> kRenamedRules[] = {
    {"core.git:push-force-long", "core.git:force-push"},
    {"core.git:push-force-short", "core.git:force-push"},
    {"core.git:checkout-ref-discard", "core.git:checkout-discard"},
    {"core.git:restore-worktree", "core.git:restore-discard"},
    {"core.git:restore-worktree-explicit", "core.git:restore-discard"},
    {"core.filesystem:rm-rf-root-home", "core.filesystem:rm-rf-root"},
    {"core.filesystem:rm-r-f-separate", "core.filesystem:rm-rf-general"},
    {"core.filesystem:rm-recursive-force-long", "core.filesystem:rm-rf-general"},
};

std::string our_rule_id(std::string_view id) {
  for (const auto& [theirs, ours] : kRenamedRules) {
    if (id == theirs) return std::string(ours);
  }
  return id.starts_with("heredoc.") ? replace_all(id, ":", ".") : std::string(id);
}

std::string_view verdict_of_mode(std::string_view mode) {
  return mode == "deny" ? "block" : mode == "warn" ? "warn" : mode == "log" ? "allow" : "";
}

// Empty for a value that is neither text nor a time.
std::string text_of(const toml::node& node) {
  std::ostringstream text;
  if (const auto* date = node.as_date()) text << date->get();
  if (const auto* time = node.as_date_time()) text << time->get();
  return node.value_or(text.str());
}

class Converter {
 public:
  explicit Converter(const Catalog& catalog) : catalog_(catalog) {}

  void read(const RuleFile& file) {
    file_ = file.path;
    for (const auto& [key, node] : parse(file)) {
      if (key == "packs" && node.is_table()) {
        for (const auto& [name, list] : *node.as_table()) read_packs(name, list);
      } else if (key == "policy" && node.is_table()) {
        for (const auto& [name, value] : *node.as_table()) read_policy(name, value);
      } else if (key == "allow" && node.is_array_of_tables()) {
        for (const toml::node& entry : *node.as_array()) read_allowance(*entry.as_table());
      } else {
        leave_out(node, cat('`', key.str(), "` has no counterpart"));
      }
    }
  }

  Imported finish() {
    std::string text = "# Imported from dcg.\nversion: 1\n";
    if (!packs_.empty()) text += "packs:\n";
    for (const auto& [list, ids] : packs_) text += cat("  ", list, ": [", join(ids, ", "), "]\n");
    if (!verdicts_.empty()) text += "verdicts:\n";
    for (const auto& [scope, verdicts] : verdicts_) {
      text += cat("  ", scope, ":\n");
      for (const auto& [name, verdict] : verdicts) text += cat("    ", yaml_scalar(name), ": ", verdict, '\n');
    }
    return {text + allowlist_section(allowlist_), left_out_};
  }

 private:
  static toml::table parse(const RuleFile& file) try {
    if (std::count(file.text.begin(), file.text.end(), '.') > kMaxDots) {
      throw Error(ErrorCode::kLimitReached, cat("it holds more than ", kMaxDots, " dots"), file.path);
    }
    return toml::parse(std::string_view(file.text));
  } catch (const toml::parse_error& error) {
    throw Error(ErrorCode::kInvalidConfig, cat("invalid TOML: ", error.description()), file.path,
                static_cast<int>(error.source().begin.line));
  }

  void leave_out(const toml::node& node, const std::string& what) {
    left_out_.push_back(cat(file_, ':', node.source().begin.line, ": ", what));
  }

  bool is_known(bool is_pack, const std::string& id, const toml::node& node) {
    if (is_pack ? names_pack(catalog_, id) : names_rule(catalog_, id)) return true;
    leave_out(node, cat("there is no ", is_pack ? "pack" : "rule", " `", id, "` here"));
    return false;
  }

  void read_packs(std::string_view name, const toml::node& list) {
    if (!is_one_of(name, {"enabled", "disabled"}) || !list.is_array()) {
      return leave_out(list, cat("`packs.", name, "` has no counterpart"));
    }
    for (const toml::node& item : *list.as_array()) {
      const std::string id = text_of(item);
      if (name == "disabled" && id == "core.guard") {
        leave_out(item, "core.guard cannot be turned off");
      } else if (is_known(true, id, item)) {
        packs_[std::string(name)].push_back(id);
      }
    }
  }

  void read_policy(std::string_view name, const toml::node& value) {
    if (name == "default_mode" && !verdict_of_mode(text_of(value)).empty()) {
      // Critical rules keep their verdict, and `deny` is what high ones get already.
      if (text_of(value) != "deny") verdicts_["severity"]["high"] = verdict_of_mode(text_of(value));
      if (text_of(value) == "log") verdicts_["severity"]["medium"] = "allow";
      return;
    }
    if (!is_one_of(name, {"packs", "rules"}) || !value.is_table()) {
      return leave_out(value, cat("`policy.", name, "` has no counterpart"));
    }
    for (const auto& [key, mode] : *value.as_table()) {
      const std::string id = name == "packs" ? std::string(key.str()) : our_rule_id(key.str());
      const std::string_view verdict = verdict_of_mode(text_of(mode));
      if (verdict.empty() || has_wildcard(id)) {
        leave_out(mode, cat("the mode for `", id, "` has no counterpart"));
      } else if (is_known(name == "packs", id, mode)) {
        // Two of dcg's rules may be one here; the stricter mode then holds.
        std::string_view& kept = verdicts_[std::string(name)][id];
        if (from_name<Verdict>(kept) < from_name<Verdict>(verdict)) kept = verdict;
      }
    }
  }

  // An entry with a limit that cannot be kept is left out whole, since it would allow more than it did.
  void read_allowance(const toml::table& entry) {
    for (const auto& [key, value] : entry) {
      if (is_one_of(key.str(), {"rule", "exact_command", "reason", "expires_at", "paths", "added_at", "added_by"}))
        continue;
      return leave_out(value, cat("this allowlist entry, since `", key.str(), "` has no counterpart"));
    }
    const std::string rule = our_rule_id(entry["rule"].value_or(std::string()));
    const std::string command(trim(entry["exact_command"].value_or(std::string())));
    if (rule.empty() == command.empty()) return leave_out(entry, "this allowlist entry names no one rule or command");
    if (!rule.empty() && !is_known(false, rule, entry)) return;

    Json item = rule.empty() ? Json::object({{"command", command}}) : Json::object({{"rule", rule}});
    if (const toml::node* reason = entry.get("reason")) item.set("reason", text_of(*reason));
    if (const toml::node* expires = entry.get("expires_at")) {
      if (!parse_expiry(text_of(*expires))) return leave_out(*expires, "this allowlist entry has no valid expiry");
      item.set("expires", text_of(*expires));
    }
    if (const toml::node* paths = entry.get("paths"); paths != nullptr && !add_paths(*paths, item)) {
      return leave_out(*paths, "this allowlist entry, since its paths have no counterpart");
    }
    allowlist_.push_back(item);
  }

  static bool add_paths(const toml::node& paths, Json& item) {
    if (!paths.is_array()) return false;
    std::vector<std::string> kept;
    for (const toml::node& node : *paths.as_array()) {
      std::string path = text_of(node);
      if (path == "*" || path == "**") return true;
      // A folder covers what is below it anyway.
      if (path.ends_with("/**")) path.resize(path.size() - 3);
      if (path.empty() || !values::is_expandable(path)) return false;
      kept.push_back(path);
    }
    if (!kept.empty()) item.set("paths", Json::array_of(kept));
    return true;
  }

  const Catalog& catalog_;
  std::string file_;
  std::map<std::string, std::vector<std::string>> packs_;
  std::map<std::string, std::map<std::string, std::string_view>> verdicts_;
  std::vector<Json> allowlist_;
  std::vector<std::string> left_out_;
};

}  // namespace

Imported convert_dcg(const std::vector<RuleFile>& files, const Catalog& catalog) {
  Converter converter(catalog);
  for (const RuleFile& file : files) converter.read(file);
  Imported imported = converter.finish();
  // A policy that does not load would make every verdict `ask`.
  Layer trial;
  read_policy_file({"", imported.policy}, trial);
  if (trial.errors.empty()) return imported;
  throw Error(ErrorCode::kInvalidConfig, cat("nothing was imported, since ", trial.errors.front().what()));
}

}  // namespace guard
