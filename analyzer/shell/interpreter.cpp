// Processes: the shell itself, subshells, substitutions, and what happens when they end.

#include "shell/interpreter.h"

#include "base/strings.h"
#include "shell/heredocs.h"

namespace guard::shell {
namespace {

// After this many steps, loops and function calls are followed less far.
constexpr size_t kGenerousSteps = 300'000;
constexpr size_t kGenerousScanStepsPerByte = 2;

Text without_trailing_newlines(const Text& text) { return text.substr(0, text.view().find_last_not_of('\n') + 1); }

// A search may find nothing, and of text that a filter has picked from, any one line may be all that is left.
void add_partial_outcomes(std::vector<Outcome>& outcomes) {
  bool may_be_empty = false;
  for (size_t at = 0, count = outcomes.size(); at < count; ++at) {
    const Text text = outcomes[at].text;
    may_be_empty |= contains(text.view(), hole_text(Hole::kEntry));
    if (text.doubt() < Doubt::kSomeLines) continue;
    outcomes[at].text = text.with_doubt(Doubt::kLikely);
    if (contains(text.view(), hole_text(Hole::kUnknown))) continue;
    may_be_empty |= text.doubt() == Doubt::kSomeLinesOrNone;
    if (!contains(text.view(), '\n')) continue;
    const std::vector<std::string_view> lines = split(text.view(), "\n");
    const bool are_few = outcomes.size() + lines.size() < kMaxAlternatives;
    if (!are_few) outcomes.push_back({Text(Hole::kUnknown, text.origin(0, text.size())), true, true});
    for (const std::string_view line : std::span(lines).first(are_few ? lines.size() : 0)) {
      outcomes.push_back({text.part(line).with_doubt(Doubt::kLikely), true, true});
    }
  }
  if (may_be_empty) outcomes.push_back({Text(), true, true, true});
}

}  // namespace

Output lower_bash(Lowering& lowering, const Code& code, const Environment& environment) {
  return Interpreter(lowering, environment).run_program(code);
}

Output Interpreter::run_program(const Code& code) {
  context_ = code.context;
  source_ = &parse(code);
  const bool is_outermost = code.context.layers == 1;
  is_captured_ = !is_outermost;

  State state;
  for (const std::string& option : code.shell_options) set_option(state, option, true);
  store.set(state, kCwd, Value::of(Text(code.context.cwd), code.context.follows_failure));
  Value arguments;
  for (const Word& word : code.arguments) arguments.elements.push_back(as_item(word));
  if (is_outermost && lowering.settings.is_scan) arguments.elements.emplace_back(Hole::kUnset);
  store.assign(state, kPositional, std::move(arguments));
  store.assign(state, "0", code.name.empty() ? Text(Hole::kUnknown) : code.name);

  const Flow end = finish(run(source_->tree->root(), is_outermost ? state : with_startup_file(code, state)));
  if (lowering.settings.is_scan) call_the_uncalled(store.merged(end).value_or(state));
  if (!is_captured_ || (!end.ok && !end.failed)) return Output::unknown(code.origin);
  return {.printed = store.printed_in(end.ok ? *end.ok : *end.failed), .cannot_fail = !end.failed};
}

// A new shell first reads the file that BASH_ENV names.
State Interpreter::with_startup_file(const Code& code, const State& state) {
  const Alternatives paths = environment_.lookup("BASH_ENV");
  if (paths.empty() || paths[0].empty() || !paths[0].is_known()) return state;
  const Span span = paths[0].origin(0, SIZE_MAX);
  const Flow flow =
      run_here({.text = lowering.files.content(absolute_path(context_.cwd, paths[0].view()), span, context_),
                .origin = code.origin,
                .context = lowering.carried_by("BASH_ENV", code.origin, context_)},
               state);
  return store.merged(flow).value_or(state);
}

const Source& Interpreter::parse(const Code& code) {
  const Source& source = lowering.add_source(code);
  if (contains(source.text.view(), "<<")) pair_heredocs(source.tree->root(), heredoc_bodies_);
  return source;
}

const Source& Interpreter::parse_once(const Node& holder, const std::function<Text()>& text) {
  const Source*& parsed = parsed_[&holder];
  if (parsed == nullptr) parsed = &parse({.text = text(), .origin = source_->span_of(holder), .context = context_});
  return *parsed;
}

const Node* Interpreter::heredoc_body(const Node& redirect) const {
  const auto found = heredoc_bodies_.find(&redirect);
  return found == heredoc_bodies_.end() ? nullptr : found->second;
}

bool Interpreter::is_frugal() const {
  const size_t size = lowering.analysis.sources.front().text.size();
  return lowering.budget.spent() >
         (lowering.settings.is_scan ? 5000 + kGenerousScanStepsPerByte * size : kGenerousSteps);
}

Flow Interpreter::for_each_expansion(const State& state, const std::function<Flow(Expansion&)>& body) {
  Flow flow;
  Choices choices;
  do {
    Expansion expansion(*this, state, choices);
    store.merge_into(flow, body(expansion));
  } while (choices.advance());
  return flow;
}

Flow Interpreter::in_subshell(const State& state, const Body& body) {
  const Scoped process(process_, {});
  const Scoped input(context_.input, context_.input);
  Saved own_locals;
  const Scoped locals(locals_, locals_ == nullptr ? nullptr : &own_locals);
  State inner = state;
  for (const std::string& trap : trap_names_) store.restore(inner, trap, nullptr);
  const Flow end = finish(body(inner));
  // One that never ends by itself is killed, or its reader goes away.
  if (!end.ok && !end.failed) return Flow::either(state);
  const auto outside = [&](const std::optional<State>& from) {
    return from ? std::optional(with_printed(state, *from)) : std::nullopt;
  };
  return {outside(end.ok), outside(end.failed)};
}

Flow Interpreter::capturing(const State& state, const Body& body, Text& printed) {
  const Scoped captured(is_captured_, true);
  Flow flow = body(with_printed(state, State()));
  Alternatives texts;
  Doubt doubt = Doubt::kNone;
  for (std::optional<State>* end : {&flow.ok, &flow.failed}) {
    if (!*end) continue;
    for (Text& text : store.printed_in(**end)) {
      if (text.empty() && end == &flow.ok) doubt = Doubt::kSomeLinesOrNone;
      if (!text.empty() && std::ranges::find(texts, text) == texts.end()) texts.push_back(std::move(text));
    }
    *end = with_printed(**end, state);
  }
  for (const Text& text : texts)
    printed.append(printed.empty() || printed.view().ends_with('\n') ? "" : "\n").append(text);
  if (!texts.empty()) printed = printed.doubted(std::max(doubt, texts.size() > 1 ? Doubt::kSomeLines : Doubt::kNone));
  return flow;
}

std::vector<Outcome> Interpreter::substitute(const Node& node, bool is_quoted, const State& state) {
  const Span span = source_->span_of(node);
  const bool is_process = node.kind == "process_substitution";
  const Scoped context(context_, lowering.carried_by(is_process ? "<(...)" : "$(...)", span, context_));
  const Scoped captured(is_captured_, true);
  const Scoped redirections(redirections_, {});
  State inner = with_printed(state, State());
  inner.exits_on_error = false;
  const Flow flow = in_subshell(inner, [&](const State& start) {
    if (node.kind != "backtick_substitution") return run_sequence(node, start);
    const Source& parsed = parse_once(node, [&] {
      return unescape(source_->slice(node).substr(1, node.end - node.begin - 2), is_quoted ? "$`\\\"" : "$`\\");
    });
    const InSource inside(*this, parsed);
    return run(parsed.tree->root(), start);
  });

  std::vector<Outcome> outcomes;
  for (const std::optional<State>* end : {&flow.ok, &flow.failed}) {
    for (const Text& printed : *end ? store.printed_in(**end) : Alternatives()) {
      const Text text = is_process ? printed : without_trailing_newlines(printed);
      auto same =
          std::find_if(outcomes.begin(), outcomes.end(), [&](const Outcome& each) { return each.text == text; });
      if (same == outcomes.end()) same = outcomes.insert(same, {text});
      (end == &flow.ok ? same->can_succeed : same->can_fail) = true;
    }
  }
  for (Outcome& each : outcomes) each.is_mishap = each.text.empty() && !each.can_succeed;
  if (!is_process) add_partial_outcomes(outcomes);
  return outcomes;
}

Flow Interpreter::run_here(Code code, const State& state) {
  const bool is_readable = lowering.prepare(code);
  State start = state;
  start.is_opaque |= !code.text.is_known();
  if (!is_readable) return Flow::either(start);
  const Scoped context(context_, code.context);
  const Scoped redirections(redirections_, {});
  std::optional<Flow> flow;
  lowering.within_limits(code, [&] {
    const InSource inside(*this, parse(code));
    flow = run(source_->tree->root(), start);
  });
  start.is_opaque = true;
  return flow.value_or(Flow::either(start));
}

void Interpreter::exit_with(const Flow& flow) {
  for (const std::optional<State>& state : {flow.ok, flow.failed}) {
    // Kept apart, so that a trap never sees the values of an exit from before it was set.
    const auto is_set = [&](const std::string& trap) { return store.find(*state, trap) != nullptr; };
    if (state && std::any_of(trap_names_.begin(), trap_names_.end(), is_set)) {
      store.merge_into(process_.trapped_exits, state);
    }
  }
  // Only what a process printed outlives it, though a scan goes on to try the functions that were never called.
  const auto keep = [&](std::optional<State>& kept, const std::optional<State>& state) {
    if (!state) return;
    const State printed = kept ? store.merge(with_printed(State(), *kept), with_printed(State(), *state)) : *state;
    kept = with_printed(*state, printed);
  };
  keep(process_.exits.ok, flow.ok);
  keep(process_.exits.failed, flow.failed);
}

Flow Interpreter::finish(const Flow& last) {
  exit_with(last);
  const Flow exits = process_.exits;
  if (const std::optional<State> state = process_.trapped_exits) {
    for (const std::string& trap : std::vector(trap_names_)) run_trap(trap, *state);
  }
  return exits;
}

void Interpreter::run_trap(const std::string& name, const State& state) {
  const Variable* trap = store.find(state, name);
  if (trap == nullptr) return;
  State start = state;
  store.restore(start, name, nullptr);
  for (const Value* action : trap->possible()) {
    const Text text = action->scalar();
    const Span span = text.origin(0, text.size());
    const Scoped process(process_, {});
    if (!text.empty())
      run_here({.text = text, .origin = span, .context = lowering.carried_by("trap", span, context_)}, start);
  }
}

void Interpreter::note_filled(State& state, std::string_view name) {
  if (name == "#" || parse_integer(name)) name = kPositional;
  const auto may_be_unset = [](const Text& element) { return contains(element.view(), hole_text(Hole::kUnset)); };
  const auto has_such = [&](const Value* value) { return std::ranges::any_of(value->elements, may_be_unset); };
  if (std::ranges::none_of(store.get(state, name).possible(), has_such)) return;
  store.change(state, name, [&](Value& value) {
    for (Text& element : value.elements) {
      if (!may_be_unset(element)) continue;
      element = Text(replace_all(element.view(), hole_text(Hole::kUnset), hole_text(Hole::kUnknown)),
                     element.origin(0, element.size()));
    }
  });
}

}  // namespace guard::shell
