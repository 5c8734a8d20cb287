// Sequences, lists, pipelines and branches.

#include "base/strings.h"
#include "shell/interpreter.h"

namespace guard::shell {
namespace {

constexpr size_t kMaxProducers = 8;

bool is_statement(const Node& node) {
  return node.is_named && node.kind != "comment" && node.kind != "heredoc_body" && node.kind != "heredoc_end";
}

const Node* first_statement(const Node& parent) {
  for (const Node& child : parent.children()) {
    if (is_statement(child) && child.field != "name") return &child;
  }
  return nullptr;
}

bool runs_in_background(const Node& statement, const Node& parent) {
  const Node* next = &statement + statement.descendant_count + 1;
  return next != parent.children().end() && next->kind == "&";
}

// The start of a broken command can stand outside the error, so the whole lines count.
Span whole_lines(const Source& source, const Node& node) {
  const std::string_view text = source.text.view();
  const size_t end = std::min(text.find('\n', node.end > node.begin ? node.end - 1 : node.end), text.size());
  return {source.id, static_cast<uint32_t>(node.begin == 0 ? 0 : text.rfind('\n', node.begin - 1) + 1),
          static_cast<uint32_t>(end)};
}

bool holds_error_itself(const Node& node) {
  if (!node.has_error) return false;
  for (const Node& child : node.children()) {
    if (child.has_error && !child.is_missing && node.kind != "command") return node.is_error();
  }
  return true;
}

}  // namespace

Flow Interpreter::run(const Node& node, const State& state) {
  const Budget::Level level(lowering.budget);
  if (holds_error_itself(node) && !context_.guesses.has(Guess::kRecoveredParse)) return run_recovered(node, state);
  const std::string_view kind = node.kind;
  if (kind == "command" || kind == "declaration_command") {
    return checked(for_each_expansion(state, [&](Expansion& expansion) { return run_command(node, expansion); }));
  }
  if (kind == "list") return run_list(node, state);
  if (kind == "pipeline") return checked(run_pipeline(node, state));
  if (kind == "if_statement") return run_if(node, state);
  if (kind == "case_statement") return run_case(node, state);
  if (kind == "for_statement") return run_for(node, state);
  if (kind == "while_statement" || kind == "c_style_for_statement") return run_while(node, state);
  if (kind == "function_definition") return define(node, state);
  if (kind == "test_command") return checked(run_test(node, state));
  if (kind == "subshell") {
    return checked(in_subshell(state, [&](const State& start) { return run_sequence(node, start); }));
  }
  if (kind == "redirected_statement" && node.child_in("body") != nullptr) {
    return for_each_expansion(state, [&](Expansion& expansion) {
      return with_redirections(node, expansion, [&] { return run(*node.child_in("body"), expansion.state); });
    });
  }
  if (kind == "negated_command") {
    const Scoped condition(is_condition_, true);
    const Flow flow = run_sequence(node, state);
    return {flow.failed, flow.ok};
  }
  if (kind == "coproc_command" && first_statement(node) != nullptr) {
    in_subshell(state, [&](const State& start) { return run(*first_statement(node), start); });
    return {state};
  }
  if (kind == "arithmetic_command") return checked(run_arithmetic(node, state));
  return run_sequence(node, state);
}

Flow Interpreter::run_recovered(const Node& node, const State& state) {
  const Span lines = whole_lines(*source_, node);
  lowering.budget.spend_on_bytes((lines.end - lines.begin) / 8);
  lowering.add_unparsed(lines, context_);
  const Scoped context(context_, context_);
  context_.guesses.add(Guess::kRecoveredParse);
  // A stray `exit` in broken text must not hide what follows it.
  return Flow::either(store.merged(run(node, state)).value_or(state));
}

// With a field, only the statements that have it; an empty one selects those that have none.
Flow Interpreter::run_sequence(const Node& parent, const State& state, std::optional<std::string_view> field) {
  Flow flow{state};
  for (const Node& child : parent.children()) {
    if (!is_statement(child) || (field && child.field != *field) || child.kind.ends_with("_clause")) continue;
    const std::optional<State> next = store.merged(flow);
    if (!next) break;
    if (runs_in_background(child, parent)) {
      const Flow job = in_subshell(*next, [&](const State& start) { return run(child, start); });
      flow = {store.merged(job)};
    } else {
      flow = run(child, *next);
    }
  }
  return flow;
}

// Applies `set -e`.
Flow Interpreter::checked(Flow flow) {
  if (!flow.failed || !flow.failed->exits_on_error || is_condition_) return flow;
  exit_with({.failed = flow.failed});
  return {flow.ok};
}

Flow Interpreter::run_list(const Node& node, const State& state) {
  const Scoped conditional(context_.is_conditional, context_.is_conditional);
  Flow flow{state};
  bool needs_success = true;
  for (const Node& child : node.children()) {
    if (child.kind == "&&" || child.kind == "||") needs_success = child.kind == "&&";
    if (!is_statement(child)) continue;
    const std::optional<State> start = std::exchange(needs_success ? flow.ok : flow.failed, std::nullopt);
    const Scoped condition(is_condition_, is_condition_ || child.end < node.end);
    const Scoped fallback(is_fallback_, !needs_success && child.kind == "command");
    if (start) store.merge_into(flow, run(child, *start));
    context_.is_conditional = true;
  }
  return flow;
}

Flow Interpreter::run_pipeline(const Node& node, const State& state) {
  const Scoped input(context_.input, context_.input);
  const Scoped producers(producers_, {});
  Flow flow;
  for (const Node& stage : node.children()) {
    if (!is_statement(stage)) continue;
    const Body body = [&](const State& outer) {
      return in_subshell(outer, [&](const State& start) { return run(stage, start); });
    };
    if (stage.end == node.end) {
      flow = state.runs_last_stage ? run(stage, state) : body(state);
      // The option may have been turned off again.
      if (state.runs_last_stage) store.merge_into(flow, Flow::either(state));
      break;
    }
    auto stream = std::make_shared<Stream>();
    capturing(state, body, stream->text);
    if (producers_.size() > kMaxProducers) producers_.erase(producers_.begin(), producers_.end() - kMaxProducers);
    stream->producers = producers_;
    context_.input = std::move(stream);
  }
  // With pipefail any stage may fail it.
  return {flow.ok || flow.failed ? flow.ok : state, flow.failed ? flow.failed : flow.ok};
}

Flow Interpreter::run_condition(const Node& node, const State& state) {
  const Scoped condition(is_condition_, true);
  return run_sequence(node, state, "condition");
}

Flow Interpreter::run_if(const Node& node, const State& state) {
  Flow condition = run_condition(node, state);
  const Scoped conditional(context_.is_conditional, true);
  Flow flow = condition.ok ? run_sequence(node, *condition.ok, "") : Flow();
  for (const Node& clause : node.children()) {
    if (!condition.failed || !clause.kind.ends_with("_clause")) continue;
    condition = run_condition(clause, *condition.failed);
    if (condition.ok) store.merge_into(flow, run_sequence(clause, *condition.ok, ""));
  }
  store.merge_into(flow.ok, condition.failed);
  return flow;
}

bool Interpreter::trusts_tests(const State& state) const {
  return !lowering.settings.is_scan && !is_in_rough_loop_ && !state.is_opaque;
}

Flow Interpreter::after_test(const Truth& truth, const Expansion& expansion) {
  const auto branch = [&](bool is_possible, bool fills) -> std::optional<State> {
    // A value among several is narrowed by the test; a lone one may be a setting that is there to be changed.
    const bool is_narrowed = expansion.has_guessed && !expansion.state.is_opaque;
    if (!is_possible && (trusts_tests(expansion.state) || is_narrowed || expansion.names_read.empty())) return {};
    State state = expansion.state;
    for (const std::string_view name : expansion.names_read) {
      if (fills || name == "#") note_filled(state, name);
      if (!is_possible && is_variable_name(name) && store.get(state, name).first().scalar().empty()) {
        store.assign(state, name, Text(Hole::kUnknown));
      }
    }
    return state;
  };
  return {branch(truth.can_pass, truth.fills_on_pass), branch(truth.can_fail, truth.fills_on_fail)};
}

Flow Interpreter::run_arithmetic(const Node& node, const State& state) {
  return for_each_expansion(state, [&](Expansion& expansion) {
    const auto number = [&](std::string_view term) { return expansion.number_of(term); };
    return after_test(evaluate_comparison(expansion.evaluate_arithmetic(node), number), expansion);
  });
}

Flow Interpreter::run_test(const Node& node, const State& state) {
  return for_each_expansion(state, [&](Expansion& expansion) {
    std::vector<Word> words;
    for (const Node& child : node.children()) {
      if (child.kind == "[[" || child.kind == "]]" || (child.is_named && !is_statement(child))) continue;
      const bool is_pattern = !words.empty() && is_one_of(words.back().view(), {"=", "==", "!="});
      const std::string_view token = child.kind == "&&" ? "-a" : child.kind == "||" ? "-o" : child.kind;
      words.push_back({!child.is_named ? Text(token)
                       : is_pattern    ? expansion.pattern_of(&child)
                                       : expansion.text_of(&child)});
    }
    return after_test(evaluate_test(words, true), expansion);
  });
}

Flow Interpreter::run_case(const Node& node, const State& state) {
  std::map<const Node*, std::optional<State>> entries;
  Flow flow = for_each_expansion(state, [&](Expansion& expansion) {
    const Text subject = expansion.text_of(node.child_in("value"));
    bool is_taken = false;
    for (const Node& item : node.children()) {
      for (const Node& pattern : item.children()) {
        if (item.kind != "case_item" || pattern.field != "value" || is_taken) continue;
        const Text glob = expansion.pattern_of(&pattern);
        const Flow matched = after_test(evaluate_match(subject, glob), expansion);
        store.merge_into(entries[&item], matched.ok);
        is_taken = (!matched.failed || glob.view() == "*") && item.child_of_kind(";;&") == nullptr;
        if (glob.empty() && matched.failed) expansion.state = *matched.failed;
      }
    }
    return is_taken ? Flow() : Flow{expansion.state};
  });

  const Scoped conditional(context_.is_conditional, true);
  std::optional<State> falling;
  for (const Node& item : node.children()) {
    if (item.kind != "case_item") continue;
    store.merge_into(falling, entries[&item]);
    const Flow end = falling ? run_sequence(item, *falling, "") : Flow();
    falling = item.child_of_kind(";&") != nullptr ? store.merged(end) : std::nullopt;
    store.merge_into(flow, end);
  }
  return flow;
}

}  // namespace guard::shell
