// `guard packs` and `guard rule`.

#include "base/dotted.h"
#include "base/files.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "cli/command_line.h"
#include "config/load.h"
#include "model/firm_rules.h"
#include "policy/verdicts.h"
#include "report/diagnostics.h"
#include "report/rule_lookup.h"
#include "report/wording.h"

namespace guard {
namespace {

constexpr Flag kPacksFlags[] = {kFormatFlag, {"verbose", "", "List each pack's rules too", 'v'}};
constexpr Flag kRuleFlags[] = {kFormatFlag};

// With a gap before the next.
std::string column(std::string_view text, size_t width) { return padded(text, width) + "  "; }

struct ListedPack {
  Pack pack;
  std::vector<RuleRef> rules;
  bool is_enabled = false;
};

std::vector<ListedPack> chosen_packs(const CommandLine& line, const Policy& policy) {
  if (line.operands.size() > 1) line.fail("give one pack ID or prefix at most");
  const std::string prefix = line.operands.empty() ? "" : to_lower(line.operands.front());
  std::map<std::string_view, ListedPack> by_id;
  for (const RuleRef& rule : policy.catalog.rules()) {
    const Pack pack = rule.pack();
    if (!prefix.empty() && !has_dotted_prefix(pack.id, prefix)) continue;
    const bool is_pack_on = is_enabled(pack, policy.settings) || is_self_protection(rule.describe());
    by_id.try_emplace(pack.id, ListedPack{pack, {}, is_pack_on}).first->second.rules.push_back(rule);
  }
  if (by_id.empty())
    throw Error(ErrorCode::kUnknownRule, cat("there is no pack `", prefix, "`; `guard packs` lists them"));
  std::vector<ListedPack> packs;
  packs.reserve(by_id.size());
  for (auto& [id, listed] : by_id) packs.push_back(std::move(listed));
  return packs;
}

Json packs_json(const std::vector<ListedPack>& packs, const Policy& policy, bool with_rules) {
  Json all = Json::array();
  for (const auto& [pack, rules, is_enabled] : packs) {
    Json json = Json::object({{"id", pack.id},
                              {"title", pack.title},
                              {"enabled", is_enabled},
                              {"enabledByDefault", pack.is_enabled_by_default},
                              {"file", pack.file},
                              {"ruleCount", rules.size()}});
    if (with_rules) {
      json.set("rules", Json::array());
      for (const RuleRef& rule : rules) json["rules"].push(rule_json(rule, policy));
    }
    all.push(json);
  }
  return Json::object({{"packs", all}});
}

std::string rule_lines(const std::vector<RuleRef>& rules, const Policy& policy, const Style& style) {
  size_t width = 0;
  for (const RuleRef& rule : rules) width = std::max(width, rule.describe().id.size());
  std::string lines;
  for (const RuleRef& reference : rules) {
    const Rule rule = reference.describe();
    const Verdict verdict = verdict_for(rule, rule.severity, policy);
    lines += cat("    ", column(rule.id, width), style.paint(color_of(verdict), column(name_of(verdict), 6)),
                 printable(rule.reason), '\n');
  }
  return lines;
}

int run_packs(const CommandLine& line) {
  const Policy policy = load_valid_policy(current_directory());
  const std::vector<ListedPack> packs = chosen_packs(line, policy);
  if (line.wants_json()) {
    print_json(packs_json(packs, policy, line.has("verbose")));
    return kExitClean;
  }
  const Style style = Style::of_stdout();
  size_t width = 0;
  for (const ListedPack& each : packs) width = std::max(width, each.pack.id.size());
  for (const auto& [pack, rules, is_enabled] : packs) {
    print(cat(style.paint(Color::kBold, column(pack.id, width)), column(is_enabled ? "on" : "off", 3),
              column(counted(rules.size(), "rule"), 8), printable(pack.title), '\n'));
    if (line.has("verbose")) print(rule_lines(rules, policy, style));
  }
  return kExitClean;
}

int run_rule(const CommandLine& line) {
  if (line.operands.size() != 1) line.fail("give one rule ID");
  const Policy policy = load_valid_policy(current_directory());
  const RuleRef reference = find_rule(policy.catalog, line.operands.front());
  if (line.wants_json()) {
    print_json(rule_json(reference, policy));
    return kExitClean;
  }
  const Rule rule = reference.describe();
  const auto field = [](std::string_view name, std::string_view text) {
    print(column(name, 9) + printable(text) + '\n');
  };
  print(Style::of_stdout().paint(Color::kBold, rule.id) + '\n');
  field("Severity:", severity_of(rule));
  field("Verdict:", cat(name_of(verdict_for(rule, rule.severity, policy)),
                        is_on(reference, policy) ? "" : ", once the pack is turned on"));
  field("Why:", rule.reason);
  field("Instead:", describe_remedy(rule));
  if (rule.recovery != Recovery::kNone) field("Recovery:", name_of(rule.recovery));
  field("Source:", cat(reference.pack().file, ':', reference.line()));
  std::string_view last;
  for (const Example& example : reference.examples()) {
    const std::string_view side = example.must_match ? "Matches:" : "Passes:";
    field(std::exchange(last, side) == side ? "" : side, example.command);
  }
  return kExitClean;
}

}  // namespace

extern const Command kPacksCommand = {
    .name = "packs",
    .operands = "[PREFIX]",
    .summary = "List the packs of rules, and which are on here",
    .flags = kPacksFlags,
    .run = run_packs,
};

extern const Command kRuleCommand = {
    .name = "rule",
    .operands = "ID",
    .summary = "Show a rule with its reason, its alternative and its examples",
    .flags = kRuleFlags,
    .run = run_rule,
};

}  // namespace guard
