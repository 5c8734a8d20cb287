#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "cli/command_line.h"
#include "cli/entries.h"
#include "config/allowlist_setting.h"
#include "config/layer_edit.h"
#include "config/policy_text.h"
#include "config/validation.h"
#include "config/values.h"
#include "model/firm_rules.h"
#include "report/terminal.h"
#include "store/state_files.h"

namespace guard {
namespace {

constexpr Flag kFlags[] = {
    {"command", "CMD", "An exact command line, instead of a rule"},
    {"project", "", "In the project's .guard.yml"},
    {"user", "", "In your own policy file, which is where `add` writes by default"},
    {"reason", "TEXT", "Why it is safe; `add` needs one", 'r'},
    {"expires", "WHEN", "A last day (2030-01-31), an RFC 3339 time, or a duration (90m, 12h, 7d, 2w)"},
    {"path", "PATH", "Only at or below this path; may be repeated"},
    kFormatFlag,
};

// The rule or the command that is added or removed.
std::string subject_of(const CommandLine& line) {
  if (line.operands.size() != (line.has("command") ? 1 : 2)) line.fail("give one rule ID, or --command");
  std::string subject =
      line.has("command") ? std::string(trim(line.value("command"))) : to_lower(trim(line.operands[1]));
  if (subject.empty() || subject != valid_utf8(subject)) line.fail("the rule or command is empty, or is not UTF-8");
  return subject;
}

std::string expiry_of(const CommandLine& line) {
  const std::optional<int64_t> duration = line.duration("expires");
  std::string when = duration ? format_time(current_time() + *duration) : line.value("expires");
  const std::optional<time_t> end = parse_expiry(when);
  if (!end) line.fail(cat("--expires takes a date such as 2030-01-31 or a duration such as 7d, not `", when, '`'));
  if (*end <= current_time()) line.fail(cat('`', when, "` has passed already"));
  return when;
}

// A project's file is shared, so its paths start at the project's root.
Json paths_of(const CommandLine& line, const Location& location, const std::string& cwd) {
  Json paths = Json::array();
  for (const std::string& given : line.values("path")) {
    values::check_path({"", ErrorCode::kUsage}, 0, given);
    const std::string path = given.starts_with('~') ? given : normalize_path(join_path(cwd, given));
    const bool is_in_project = location.kind == LayerKind::kProject && is_at_or_under(path, location.folder);
    paths.push(is_in_project ? normalize_path("./" + path.substr(location.folder.size())) : path);
  }
  return paths;
}

Json item_of(const CommandLine& line, const Catalog& catalog, const Location& location, const std::string& cwd) {
  const std::string subject = subject_of(line);
  if (!line.has("command")) {
    if (!names_rule(catalog, subject)) {
      throw Error(ErrorCode::kUnknownRule,
                  cat("there is no rule `", subject, "`; `guard packs -v` lists them, and --command takes a command"));
    }
    const std::vector<RuleRef> rules = catalog.rules();
    const auto is_lifted = [&](auto& rule) {
      return glob_matches(subject, rule.describe().id) && !is_firm(rule.describe());
    };
    if (std::none_of(rules.begin(), rules.end(), is_lifted)) line.fail(cat(subject, " yields to no allowlist"));
  }
  if (trim(line.value("reason")).empty()) line.fail("say why with --reason");
  Json item = Json::object({{line.has("command") ? "command" : "rule", subject}, {"reason", line.value("reason")}});
  if (line.has("expires")) item.set("expires", expiry_of(line));
  return line.has("path") ? item.set("paths", paths_of(line, location, cwd)) : item;
}

std::vector<std::pair<const Layer*, const Entry*>> chosen_entries(const CommandLine& line,
                                                                  const Configuration& configuration) {
  std::vector<std::pair<const Layer*, const Entry*>> chosen;
  for (const Layer& layer : configuration.layers) {
    if ((line.has("project") || line.has("user")) && !line.has(name_of(layer.location.kind))) continue;
    for (const Entry& entry : layer.entries) {
      if (entry.key == kAllowlistKey) chosen.emplace_back(&layer, &entry);
    }
  }
  return chosen;
}

void print_entries(const CommandLine& line, const std::vector<std::pair<const Layer*, const Entry*>>& entries) {
  Json all = Json::array();
  std::string text;
  for (const auto& [layer, entry] : entries) {
    Json item = Json::parse(entry->value);
    const bool is_expired = has_expired(item);
    for (const auto& [key, value] : item.members()) {
      text += cat(is_one_of(key, {"rule", "command"}) ? "" : "  ", key, ": ",
                  printable(value.is_string() ? value.text() : value.dump()),
                  key == "expires" && is_expired ? " (expired)\n" : "\n");
    }
    text += cat("  from: ", describe_origin(*entry), '\n');
    all.push(item.set("layer", name_of(layer->location.kind))
                 .set("file", entry->file)
                 .set("line", entry->line)
                 .set("standing", is_expired ? "expired" : name_of(entry->standing)));
  }
  line.print_result(Json::object({{"entries", all}}), text.empty() ? "No entries.\n" : text);
}

void add(const CommandLine& line, const Configuration& configuration, const std::string& cwd) {
  const Location location = line.has("project") ? project_location(configuration, cwd) : user_location();
  const Json item = item_of(line, configuration.policy.catalog, location, cwd);
  const std::string file = location.policy_file();
  const auto matching = [&](const Configuration& loaded) {
    auto entries = chosen_entries(line, loaded);
    std::erase_if(entries, [&](auto& each) { return each.second->file != file || each.second->value != item.dump(); });
    return entries;
  };
  edit_layer(location, cwd, [&] {
    if (!matching(load_configuration(cwd)).empty()) return;
    const std::string text = read_file_if_present(file, kMaxPolicyFileBytes).value_or("version: 1\n");
    write_file_atomically(file, with_allowlist_item(text, file, item));
  });
  if (!line.wants_json()) print("Added:\n");
  print_entries(line, matching(load_configuration(cwd)));
}

void remove(const CommandLine& line, const Configuration& configuration, const std::string& cwd) {
  const std::string subject = subject_of(line);
  auto entries = chosen_entries(line, configuration);
  std::erase_if(entries, [&](auto& each) {
    return each.second->name != subject || each.first->location.kind == LayerKind::kSystem;
  });
  if (entries.empty()) line.fail(cat("no allowlist of yours has `", subject, '`'));
  for (const auto& [layer, entry] : entries) {
    edit_layer(layer->location, cwd, [&subject, &file = entry->file] {
      write_file_atomically(file, without_allowlist_items(read_file(file, kMaxPolicyFileBytes), file, subject));
    });
  }
  if (!line.wants_json()) print("Removed:\n");
  print_entries(line, entries);
}

int run(const CommandLine& line) {
  if (line.has("project") && line.has("user")) line.fail("give --project or --user, not both");
  const std::string cwd = working_folder();
  const Configuration configuration = load_valid_configuration(cwd);
  const std::string action = line.operands.empty() ? "list" : line.operands.front();
  for (const std::string_view flag : {"reason", "expires", "path"}) {
    if (action != "add" && line.has(flag)) line.fail(cat("--", flag, " goes with `add`"));
  }
  if (action == "add") {
    add(line, configuration, cwd);
  } else if (action == "remove") {
    remove(line, configuration, cwd);
  } else if (action == "list" && line.operands.size() <= 1) {
    print_entries(line, chosen_entries(line, configuration));
  } else {
    line.fail("give add, list or remove");
  }
  return kExitClean;
}

}  // namespace

extern const Command kAllowlistCommand = {
    .name = "allowlist",
    .operands = "add|list|remove [RULE]",
    .summary = "Let a rule or an exact command through from now on",
    .flags = kFlags,
    .run = run,
    .details =
        "RULE is an ID, or a pattern such as 'core.git:*'. The entries are kept in the policy files, whose\n"
        "comments stay as they are.",
};

}  // namespace guard
