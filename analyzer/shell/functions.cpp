// Functions are run at their calls, with the values that they have there.

#include "base/strings.h"
#include "shell/interpreter.h"

namespace guard::shell {
namespace {

constexpr int kMaxRecursion = 2;

// Calls of one function that are followed even after the work has grown large.
constexpr int kFrugalCalls = 64;
constexpr int kFrugalScanCalls = 2;

}  // namespace

Flow Interpreter::define(const Node& definition, State state) {
  const Node* name = definition.child_in("name");
  if (name == nullptr || definition.child_in("body") == nullptr) return {state};
  functions_.try_emplace(source_->span_of(definition), Function{source_, &definition});
  // The value is the definition's text, which is also how `export -f` passes it on.
  store.assign(state, function_variable(source_->text_of(*name)), source_->slice(definition));
  return {state};
}

std::optional<Flow> Interpreter::call_function(Command& command) {
  const bool may_inherit = context_.layers > 1;
  if (functions_.empty() && !may_inherit) return std::nullopt;
  State& state = command.expansion.state;
  const std::string name = function_variable(command.argv[0].view());
  if (may_inherit && store.find(state, name) == nullptr) {
    for (const Text& text : environment_.lookup(name)) {
      state =
          store.merged(run_here({.text = text, .origin = command.span, .context = context_}, state)).value_or(state);
    }
  }
  const Variable* variable = store.find(state, name);
  if (variable == nullptr) return std::nullopt;
  const Value& value = command.expansion.choices.pick_value(*variable);
  const auto found = value.is_unset() ? functions_.end() : functions_.find(value.elements[0].origin(0, SIZE_MAX));
  if (found == functions_.end()) return std::nullopt;

  std::vector<Text> arguments;
  for (const Word& word : std::span(command.argv).subspan(1)) arguments.push_back(as_item(word));
  const Scoped context(context_, lowering.carried_by(cat("function ", command.argv[0].view()), command.span, context_));
  context_.follows_failure |= command.expansion.follows_failure;
  return with_assignments(command,
                          [&](const State& start) { return call(found->second, arguments, command.span, start); });
}

Flow Interpreter::call(Function& function, const std::vector<Text>& arguments, Span span, const State& state) {
  const bool is_scan = lowering.settings.is_scan;
  const bool is_too_often = ++function.calls > (is_scan ? kFrugalScanCalls : kFrugalCalls) && is_frugal();
  if (is_too_often && !is_scan) lowering.add_event(EventKind::kLimit, "it calls a function too often", span, context_);
  if (is_too_often && !function.has_returned && function.running == 0) {
    exit_with({.failed = state});
    return {};
  }
  // A wrapper that runs itself on fewer arguments, as in `retry retry make`, comes to an end.
  const bool may_not_end = function.running >= kMaxRecursion && arguments.size() >= function.argument_count;
  if (is_too_often || may_not_end) {
    State skipped = state;
    skipped.is_opaque = true;
    if (is_captured_) store.print(skipped, Output::unknown(span).printed);
    return Flow::either(skipped);
  }

  const Scoped running(function.running, function.running + 1);
  const Scoped count(function.argument_count, arguments.size());
  const InSource inside(*this, *function.source);
  const Scoped loop(process_.loop, nullptr);
  Saved locals;
  const Scoped scope(locals_, &locals);
  Flow flow = returning(state, &arguments, [&](const State& start) {
    return for_each_expansion(start, [&](Expansion& expansion) {
      return with_redirections(*function.definition, expansion,
                               [&] { return run(*function.definition->child_in("body"), expansion.state); });
    });
  });
  if (const std::optional<State> end = trap_names_.empty() ? std::nullopt : store.merged(flow)) {
    run_trap(std::string(kReturnTrap), *end);
    locals.emplace(kReturnTrap, nullptr);
  }
  restore(flow, locals);
  function.has_returned |= flow.ok || flow.failed;
  return flow;
}

// Runs what `return` may end: a function, or a sourced file. Without arguments it keeps the caller's.
Flow Interpreter::returning(const State& state, const std::vector<Text>* arguments, const Body& body) {
  State start = state;
  if (arguments != nullptr) store.assign(start, kPositional, Value{*arguments});
  Flow returns;
  const Scoped target(process_.returns, &returns);
  Flow flow = body(start);
  store.merge_into(flow, returns);
  if (arguments != nullptr) restore(flow, {{std::string(kPositional), store.find(state, kPositional)}});
  return flow;
}

void Interpreter::restore(Flow& flow, const Saved& saved) {
  for (const auto& [name, variable] : saved) {
    if (flow.ok) store.restore(*flow.ok, name, variable);
    if (flow.failed) store.restore(*flow.failed, name, variable);
  }
}

// In a file, a function that nothing here calls is there for others, who set what it needs.
void Interpreter::call_the_uncalled(const State& state) {
  State start = state;
  start.rejects_unset |= state.is_opaque;
  store.assign(start, kCwd, Text(Hole::kUnknown));
  for (auto entry = functions_.rbegin(); entry != functions_.rend(); ++entry) {
    const Scoped process(process_, {});
    if (entry->second.calls == 0) finish(call(entry->second, {Text(Hole::kUnknown)}, entry->first, start));
  }
}

}  // namespace guard::shell
