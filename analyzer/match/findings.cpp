#include "match/findings.h"

#include <map>

#include "base/error.h"
#include "catalog/index_keys.h"
#include "match/command_query.h"
#include "model/firm_rules.h"
#include "syntax/tree_query.h"

namespace guard {
namespace {

bool is_about_invocation(const compiled::Query& query) {
  return query.effect() == nullptr && query.statement() == nullptr && query.tree() == nullptr && query.events() == 0;
}

// Such a rule says where a delete lands, which is no reason for the rule on how wide it is to yield.
bool is_about_path_alone(const compiled::Query* query) {
  return query->effect() != nullptr && query->programs() == nullptr;
}

std::string describe_target(const Effect& effect) {
  std::string detail = "the target is " + show_holes(effect.resolved);
  if (effect.loss == Loss::kVital && contains(effect.path, hole_text(Hole::kUnset))) {
    detail += ", and the variable may be empty";
  }
  return effect.unproved.empty() ? detail : cat(detail, ", not proved temporary: ", effect.unproved);
}

class Matcher {
 public:
  Matcher(Analysis& analysis, const Catalog& catalog, const Settings& settings, PathJudge& paths)
      : analysis_(analysis), catalog_(catalog), settings_(settings), queries_(analysis, paths) {}

  void match_all() {
    for (size_t index = 0; index < analysis_.invocations.size(); ++index) match_invocation(static_cast<int>(index));
    for (size_t index = 0; index < analysis_.effects.size(); ++index) match_effect(static_cast<int>(index));
    for (const Statement& statement : analysis_.statements) {
      for (const RuleRef& rule : matching(catalog_.rules_for(statement_key(statement.dialect)), statement)) {
        add(rule, statement.span, statement.context);
      }
    }
    try {
      for (const Source& source : analysis_.sources) match_tree(source);
    } catch (const Error& error) {
      analysis_.events.push_back({EventKind::kLimit, error.what(), analysis_.whole_input()});
    }
    for (const Event& event : analysis_.events) {
      for (const RuleRef& rule : matching(catalog_.rules_for(kEventKey), event)) {
        Finding& finding = add(rule, event.span, event.context);
        finding.detail = event.detail;
        finding.is_unfinished = event.kind == EventKind::kLimit || event.kind == EventKind::kFailure;
      }
    }
    // At one place, the rule that names the program comes before one about any delete.
    const auto order = [&](const Finding& finding) {
      return std::pair(analysis_.in_input(finding.span).begin, !finding.rule.is_by_target);
    };
    std::stable_sort(analysis_.findings.begin(), analysis_.findings.end(),
                     [&](const Finding& a, const Finding& b) { return order(a) < order(b); });
  }

 private:
  // A rule, a range in a file, and whether the user wrote the command.
  using Key = std::tuple<const compiled::Rule*, std::string_view, uint32_t, uint32_t, bool>;

  [[nodiscard]] bool applies(const RuleRef& rule, const Context& context) const {
    // Self-protection is about what an agent does, not about a file that a person wrote.
    if (settings_.is_scan && is_self_protection(rule.describe())) return false;
    const bool is_on = is_enabled(rule.pack(), settings_) || (settings_.only_pack.empty() && is_firm(rule.describe()));
    return is_on && !(rule.compiled().is_local() && context.place == Place::kDisposable);
  }

  // Fallback rules yield only within their own bundle, so that a user's rule never weakens a built-in one.
  template <typename Test>
  [[nodiscard]] std::vector<RuleRef> matching(std::vector<RuleRef> rules, const Context& context, Test test) const {
    std::erase_if(rules, [&](const RuleRef& rule) {
      return !any_in(rule.compiled().queries(), [&](auto* query) { return test(*query); }) || !applies(rule, context);
    });
    const std::vector<RuleRef> matched = rules;
    std::erase_if(rules, [&](const RuleRef& rule) {
      return rule.compiled().is_fallback() && std::any_of(matched.begin(), matched.end(), [&](const RuleRef& other) {
               return !other.compiled().is_fallback() && other.shares_bundle_with(rule) &&
                      other.pack().is_enabled_by_default && !any_in(other.compiled().queries(), is_about_path_alone);
             });
    });
    return rules;
  }

  template <typename Subject>
  [[nodiscard]] std::vector<RuleRef> matching(std::vector<RuleRef> rules, const Subject& subject) const {
    return matching(std::move(rules), subject.context, [&](auto& query) { return queries_.matches(query, subject); });
  }

  void match_invocation(int index) {
    const Invocation& invocation = analysis_.invocations[index];
    if (invocation.is_dry_run) return;
    std::vector<RuleRef> rules = catalog_.rules_for(name_key(invocation.language, invocation.program));
    if (!invocation.requests.empty()) {
      const std::vector<RuleRef> more = catalog_.rules_for(request_key(invocation.requests.front().method));
      rules.insert(rules.end(), more.begin(), more.end());
    }
    const auto test = [&](auto& query) { return is_about_invocation(query) && queries_.matches(&query, invocation); };
    for (const RuleRef& rule : matching(std::move(rules), invocation.context, test)) {
      const bool loses_only_work = static_cast<Recovery>(rule.compiled().recovery()) != Recovery::kNone;
      if (!loses_only_work || !invocation.is_in_scratch_repository) add_for(rule, index);
    }
  }

  void match_effect(int index) {
    const Effect& effect = analysis_.effects[index];
    const auto test = [&](auto& query) { return queries_.matches(query, effect); };
    const Context context{.place = effect.place};
    for (const RuleRef& rule : matching(catalog_.rules_for(effect_key(effect.kind)), context, test)) {
      Finding& finding = add_for(rule, effect.invocation);
      const bool is_worse = finding.rule.is_by_target && effect.loss == Loss::kVital;
      if (is_worse) finding.severity = Severity::kCritical;
      if (is_worse || finding.effects.empty()) finding.detail = describe_target(effect);
      finding.effects.push_back(index);
    }
  }

  void match_tree(const Source& source) {
    if (!source.tree) return;
    for (const RuleRef& rule : catalog_.rules_for(tree_key(source.language))) {
      for (const compiled::Query* query : each(rule.compiled().queries())) {
        const compiled::TreeTest* test = query->tree();
        if (test == nullptr || static_cast<Language>(query->language()) != source.language ||
            any_in(test->keywords(), [&](auto* keyword) { return !contains(source.text.view(), view(keyword)); }) ||
            !applies(rule, source.context) || !queries_.matches(*query, source.context)) {
          continue;
        }
        const TreeQuery loaded = TreeQuery::load(source.language, view(test->image()));
        for (const std::vector<QueryCapture>& captures : loaded.matches(*source.tree, source.text.view(), budget_)) {
          if (captures.empty()) continue;
          auto chosen = std::find_if(captures.begin(), captures.end(), [](auto& each) { return each.name == "match"; });
          if (chosen == captures.end()) chosen = captures.begin();
          add(rule, {source.id, chosen->begin, chosen->end}, source.context);
        }
      }
    }
  }

  Finding& add_for(const RuleRef& rule, int index) {
    const Invocation& invocation = analysis_.invocations[index];
    // A script that runs "$@" does not own the command: it belongs to whoever wrote the program's name.
    const Span name = invocation.argv.empty() ? Span() : invocation.argv[0].text.origin(0, SIZE_MAX);
    Finding& finding = add(rule, invocation.span, invocation.context, name);
    if (finding.invocation == kNone) {
      finding.invocation = index;
      finding.rule.alternative = rule.alternative_for(invocation.program);
    }
    return finding;
  }

  // A place that is reached on several paths gives one finding, at its best confidence.
  Finding& add(const RuleRef& rule, Span span, const Context& context, Span author = {}) {
    const uint32_t file = analysis_.in_original(author.empty() ? span : author).source;
    const Span original = analysis_.in_original(span);
    const Key key(&rule.compiled(), analysis_.sources[original.source].path, original.begin, original.end, file == 0);
    const auto [entry, is_new] = seen_.try_emplace(key, analysis_.findings.size());
    if (is_new) {
      const Rule described = rule.describe();
      analysis_.findings.push_back({.rule = described,
                                    .severity = described.severity,
                                    .span = span,
                                    .context = context,
                                    .script = file == 0 ? kNone : static_cast<int>(file)});
    }
    Finding& finding = analysis_.findings[entry->second];
    if (confidence_of(context.guesses) > finding.confidence()) finding.context = context;
    return finding;
  }

  Analysis& analysis_;
  const Catalog& catalog_;
  const Settings& settings_;
  QueryMatcher queries_;
  Budget budget_;
  std::map<Key, size_t> seen_;
};

}  // namespace

void add_findings(Analysis& analysis, const Catalog& catalog, const Settings& settings, PathJudge& paths) {
  Matcher(analysis, catalog, settings, paths).match_all();
}

}  // namespace guard
