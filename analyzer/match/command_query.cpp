#include "match/command_query.h"

#include "base/strings.h"
#include "match/arguments.h"
#include "match/patterns.h"

namespace guard {
namespace {

// How many words `**` stands for at most.
constexpr size_t kMaxSkippedWords = 6;

// An absent test passes. Otherwise the text of some item must fit.
template <typename Range, typename TextOf>
bool some_fits(const Patterns* patterns, const Range& items, TextOf text_of) {
  return each(patterns).size() == 0 ||
         std::any_of(items.begin(), items.end(), [&](const auto& item) { return fits(patterns, text_of(item)); });
}

// The number of operands that the subcommand pattern covers, when it fits.
std::optional<size_t> match_subcommand(std::string_view pattern, const Invocation& invocation,
                                       std::span<const Operand> operands) {
  if (pattern.empty()) return 0;
  const std::string_view word = pattern.substr(0, pattern.find(' '));
  const std::string_view rest = trim(pattern.substr(word.size()));
  const bool is_gap = word == "**";
  for (size_t at = 0; at <= std::min(operands.size(), kMaxSkippedWords); ++at) {
    if (is_gap) {
      if (const auto more = match_subcommand(rest, invocation, operands.subspan(at))) return at + *more;
      continue;
    }
    if (at == operands.size()) break;
    if (fits_glob(word, invocation.argv[operands[at].index].view())) {
      if (const auto more = match_subcommand(rest, invocation, operands.subspan(at + 1))) return at + 1 + *more;
    }
    if (!operands[at].may_be_value) break;
  }
  return std::nullopt;
}

bool passes(const compiled::OptionTest& test, const Arguments& arguments, bool include_global) {
  if (each(test.value()).size() == 0) return has_option(arguments, view(test.names()), include_global);
  return std::any_of(arguments.options.begin(), arguments.options.end(), [&](const Option& option) {
    return (include_global || !option.is_global) && is_named(option, view(test.names())) &&
           fits(test.value(), option.value ? option.value->view() : "");
  });
}

bool passes(const compiled::ClassTest& test, Flags<PathClass> classes) {
  return (test.any() == 0 || classes.has_any(Flags<PathClass>(test.any()))) &&
         !classes.has_any(Flags<PathClass>(test.none()));
}

bool passes(const compiled::RequestTest& test, const HttpRequest& request) {
  const std::string_view host = request.host;
  const std::string_view path = request.path;
  const std::string_view bare_path = path.substr(0, path.find('?'));
  return is_listed(test.methods(), request.method) && fits(test.host(), {host, host.substr(0, host.rfind(':'))}) &&
         fits(test.path(), {path, bare_path, bare_path.substr(0, bare_path.find_last_not_of('/') + 1)}) &&
         fits(test.body(), request.body);
}

template <typename Enum>
bool is_allowed(unsigned bits, Enum value) {
  return bits == 0 || Flags<Enum>(bits).has(value);
}

bool matches_name(const compiled::Query& query, const Invocation& invocation) {
  if (each(query.programs()).size() == 0) return true;
  return static_cast<Language>(query.language()) == invocation.language &&
         any_in(query.programs(), [&](auto* name) { return glob_matches(view(name), invocation.program); });
}

bool matches_streams(const compiled::Query& query, const Invocation& invocation) {
  const Stream nothing;
  const Stream& input = invocation.context.input ? *invocation.context.input : nothing;
  if (query.input() != nullptr && (input.text.empty() || !fits(query.input(), input.text.view()))) return false;
  if (query.input_file() != nullptr && (input.file.empty() || !fits(query.input_file(), input.file))) return false;
  if (!some_fits(query.piped_from(), input.producers, std::identity())) return false;
  return query.redirect() == nullptr ||
         std::any_of(invocation.redirections.begin(), invocation.redirections.end(), [&](const Redirection& each) {
           return contains(each.operation, '>') && fits(query.redirect(), each.target.view());
         });
}

}  // namespace

bool QueryMatcher::matches(const compiled::Query* query, const Invocation& invocation, size_t first_operand) const {
  if (query == nullptr) return true;
  return matches_from(
      *query, invocation,
      Operands(invocation.arguments.operands).subspan(query->subcommands() == nullptr ? first_operand : 0));
}

bool QueryMatcher::matches(const compiled::Query& query, const Effect& effect) const {
  const compiled::EffectTest* test = query.effect();
  return test != nullptr && is_allowed(test->kinds(), effect.kind) && is_allowed(test->losses(), effect.loss) &&
         is_allowed(test->reaches(), effect.reach) &&
         (test->classes() == nullptr || passes(*test->classes(), effect.classes)) &&
         fits(test->path(), effect.resolved) && matches(&query, analysis_.invocations[effect.invocation]);
}

bool QueryMatcher::matches(const compiled::Query& query, const Statement& statement) const {
  const compiled::StatementTest* test = query.statement();
  return test != nullptr && is_listed(test->dialects(), statement.dialect) && fits(test->text(), statement.text) &&
         matches(query, statement.context);
}

bool QueryMatcher::matches(const compiled::Query& query, const Event& event) const {
  return Flags<EventKind>(query.events()).has(event.kind) && matches(query, event.context);
}

bool QueryMatcher::matches(const compiled::Query& query, const Context& context) const {
  return is_allowed(query.places(), context.place) &&
         (query.via() == nullptr ||
          some_fits(query.via(), analysis_.carrier_chain(context), [](const Carrier* each) { return each->name; }));
}

bool QueryMatcher::matches_from(const compiled::Query& query, const Invocation& invocation, Operands operands) const {
  if (!matches_name(query, invocation)) return false;
  if (query.subcommands() == nullptr) return matches_after_subcommand(query, invocation, operands);
  return any_in(query.subcommands(), [&](const flatbuffers::String* pattern) {
    const std::optional<size_t> covered = match_subcommand(view(pattern), invocation, operands);
    return covered && matches_after_subcommand(query, invocation, operands.subspan(*covered));
  });
}

bool QueryMatcher::matches_after_subcommand(const compiled::Query& query, const Invocation& invocation,
                                            Operands operands) const {
  const Arguments& arguments = invocation.arguments;
  const bool include_global = operands.size() == arguments.operands.size() && arguments.descriptions.size() < 2;
  const auto is_given = [&](const compiled::OptionTest* test) { return passes(*test, arguments, include_global); };
  if (any_in(query.options(), std::not_fn(is_given)) || any_in(query.without(), is_given)) return false;

  const std::span<const Word> words = std::span(invocation.argv).subspan(invocation.argv.empty() ? 0 : 1);
  if (!some_fits(query.argument(), words, [](const Word& word) { return word.view(); })) return false;
  if (!some_fits(query.env(), invocation.environment, std::identity())) return false;
  if (query.request() != nullptr && std::none_of(invocation.requests.begin(), invocation.requests.end(),
                                                 [&](const auto& each) { return passes(*query.request(), each); })) {
    return false;
  }
  const auto holds = [&](const compiled::Query* inner) { return matches_from(*inner, invocation, operands); };
  return matches_streams(query, invocation) && matches(query, invocation.context) &&
         matches_operands(query, invocation, operands) &&
         (query.any_of() == nullptr || any_in(query.any_of(), holds)) && !any_in(query.all_of(), std::not_fn(holds)) &&
         !any_in(query.none_of(), holds);
}

bool QueryMatcher::matches_operands(const compiled::Query& query, const Invocation& invocation,
                                    Operands operands) const {
  const int count = static_cast<int>(operands.size());
  if (count < query.min_operands() || (query.max_operands() >= 0 && count > query.max_operands())) return false;
  if (query.after_dashes() && (operands.empty() || !operands.back().follows_dashes)) return false;
  if (query.takes_list() && (operands.empty() || !invocation.argv[operands.front().index].is_in_list)) return false;
  const auto text_of = [&](const Operand& operand) { return invocation.argv[operand.index].view(); };
  if (!some_fits(query.first_operand(), operands.first(std::min(count, 1)), text_of) ||
      !some_fits(query.last_operand(), operands.last(std::min(count, 1)), text_of)) {
    return false;
  }
  if (query.operand() == nullptr && query.path() == nullptr) return true;
  return std::any_of(operands.begin(), operands.end(), [&](const Operand& operand) {
    if (!fits(query.operand(), text_of(operand))) return false;
    if (query.path() == nullptr) return true;
    const Flags<PathClass> wanted(query.path()->any() | query.path()->none());
    return passes(*query.path(), paths_.classify(invocation.argv[operand.index], invocation.context, wanted));
  });
}

}  // namespace guard
