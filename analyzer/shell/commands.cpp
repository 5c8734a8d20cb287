// Simple commands: expansion, and the choice between a function, a builtin and a program.

#include "base/strings.h"
#include "lower/escapes.h"
#include "shell/interpreter.h"

namespace guard::shell {
namespace {

// What a program started from this shell inherits.
class ExportedVariables : public Environment {
 public:
  ExportedVariables(Store& store, const State& state, const Environment& base)
      : store_(store), state_(state), base_(base) {}

  [[nodiscard]] Alternatives lookup(std::string_view name) const override {
    const Variable* variable = store_.find(state_, name);
    if (variable == nullptr) return base_.lookup(name);
    if (!variable->is_exported) return is_variable_name(name) ? Alternatives{Text(Hole::kUnset)} : Alternatives();
    Alternatives values;
    for (const Value* value : variable->possible()) values.push_back(value->scalar());
    return values;
  }

  void list_assigned(std::vector<std::string_view>& names) const override {
    base_.list_assigned(names);
    names.insert(names.end(), store_.exported_names().begin(), store_.exported_names().end());
  }

 private:
  Store& store_;
  const State& state_;
  const Environment& base_;
};

}  // namespace

Flow Interpreter::run_command(const Node& node, Expansion& expansion) {
  Command command{.expansion = expansion, .span = source_->span_of(node)};
  command.argv.reserve(std::min<size_t>(node.descendant_count, 8));
  const bool is_declaration = node.kind == "declaration_command";
  for (const Node& child : node.children()) {
    if (child.field == "argument") {
      expansion.add_words(child, command.argv);
    } else if (child.field == "name" && child.descendant_count > 0) {
      expansion.add_words(*(&child + 1), command.argv);
    } else if (is_declaration && &child == &node + 1) {
      command.argv.push_back({Text(child.kind, source_->span_of(child)), source_->span_of(child)});
    }
  }
  // Each NAME=value before a command sees the earlier ones, which the shell itself does not keep.
  Saved shadowed;
  for (const Node& child : node.children()) {
    if (child.kind != "variable_assignment" || is_declaration) continue;
    if (!command.assignments.empty()) {
      const auto& [name, value] = command.assignments.back();
      shadowed.try_emplace(name, store.find(expansion.state, name));
      store.assign(expansion.state, name, value);
    }
    if (command.argv.empty()) {
      assign(child, expansion);
    } else {
      command.assignments.push_back({assigned_name(child), expansion.text_of(child.child_in("value"))});
    }
  }

  for (const auto& [name, variable] : shadowed) store.restore(expansion.state, name, variable);

  const Scoped declaration(declaration_, is_declaration ? &node : nullptr);
  return with_redirections(node, expansion, [&] {
    if (!command.argv.empty()) return dispatch(command);
    // `$(<file)` prints the file.
    if (is_captured_ && redirections_.size() == 1 && redirections_[0].operation == "<" && context_.input) {
      store.print(expansion.state, {context_.input->text});
    }
    const Outcome status = expansion.last_substitution.value_or(Outcome{.can_succeed = true});
    return Flow{status.can_succeed ? std::optional(expansion.state) : std::nullopt,
                status.can_fail ? std::optional(expansion.state) : std::nullopt};
  });
}

std::optional<Flow> Interpreter::expand_alias(Command& command) {
  State start = command.expansion.state;
  if (!start.expands_aliases) return std::nullopt;
  const std::string name = alias_variable(command.argv[0].view());
  const Variable* alias = store.find(start, name);
  if (alias == nullptr) return std::nullopt;
  store.restore(start, name, nullptr);
  const Text text = command.expansion.choices.pick_value(*alias).scalar();
  Flow flow = run_here({.text = with_arguments(text, std::span(command.argv).subspan(1)),
                        .origin = command.span,
                        .context = lowering.carried_by("alias", command.span, context_)},
                       start);
  restore(flow, {{name, alias}});
  return flow;
}

Flow Interpreter::dispatch(Command& command) {
  if (const std::optional<Flow> flow = expand_alias(command)) return *flow;
  if (const std::optional<Flow> flow = call_function(command)) return *flow;
  if (const std::optional<Flow> flow = run_builtin(command)) return *flow;
  return run_external(command);
}

// The cwd may be one of several, which is worth a pass for each only where it matters.
Invocation Interpreter::invocation_of(Command& command, bool needs_cwd) {
  Expansion& expansion = command.expansion;
  Invocation invocation{
      .assignments = command.assignments, .redirections = redirections_, .context = context_, .span = command.span};
  invocation.context.cwd = needs_cwd ? expansion.read_cwd() : store.get(expansion.state, kCwd).first().scalar().str();
  if (expansion.has_guessed) invocation.context.guesses.add(Guess::kPossibleValue);
  invocation.context.follows_failure |= expansion.follows_failure;
  return invocation;
}

// A scan cannot read a sourced file, so it takes `cd x || die` at its word.
bool Interpreter::gives_up(const Invocation& invocation, const State& state) const {
  if (!lowering.settings.is_scan || !state.is_opaque || !context_.is_conditional) return false;
  if (lowering.catalog.has_key(invocation.program)) return false;
  const std::string name = to_lower(invocation.program);
  return is_fallback_ || any_part("die fail fatal abort err usage bail exit quit panic", ' ',
                                  [&](std::string_view word) { return contains(name, word); });
}

Flow Interpreter::run_external(Command& command) {
  const bool replaces_shell = command.argv.size() > 1 && command.argv[0].view() == "exec";
  Invocation invocation = invocation_of(command, !is_one_of(command.argv[0].view(), {"echo", "printf"}));
  invocation.argv = std::move(command.argv);
  const State& state = command.expansion.state;
  const size_t index = lowering.analysis.invocations.size();
  const Output output = lowering.invoke(std::move(invocation), ExportedVariables(store, state, environment_));

  State printed = state;
  if (is_captured_) {
    for (size_t i = index; i < std::min(lowering.analysis.invocations.size(), index + 2); ++i) {
      producers_.push_back(lowering.analysis.invocations[i].program);
    }
    store.print(printed, output.printed);
  }
  printed.has_given_up |= gives_up(lowering.analysis.invocations[index], state);
  Flow flow{printed};
  if (!output.cannot_fail) flow.failed = output.is_empty_on_failure ? state : printed;
  if (!replaces_shell) return flow;
  exit_with(flow);
  return {};
}

// NAME=value before a function or a builtin holds only while it runs.
Flow Interpreter::with_assignments(Command& command, const Body& body) {
  State state = command.expansion.state;
  Saved saved;
  for (const Assignment& assignment : command.assignments) {
    saved.try_emplace(assignment.name, store.find(state, assignment.name));
    store.set(state, assignment.name, Value::of(assignment.value), true);
  }
  Flow flow = body(state);
  restore(flow, saved);
  return flow;
}

}  // namespace guard::shell
