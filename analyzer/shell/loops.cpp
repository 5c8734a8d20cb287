// A loop over a known list is unrolled. Any other is run until its values stop changing, or are widened.

#include "base/strings.h"
#include "match/path_patterns.h"
#include "shell/interpreter.h"

namespace guard::shell {
namespace {

constexpr size_t kMaxUnrolled = 512;
constexpr int kMaxThoroughDepth = 2;
constexpr int kPassesBeforeWidening = 2;

}  // namespace

std::optional<State> Interpreter::run_body(const Node& node, const std::optional<State>& state, Loop& loop) {
  const Node* body = node.child_in("body");
  if (!state || body == nullptr) return state;
  const Scoped current(process_.loop, &loop);
  const Scoped conditional(context_.is_conditional, true);
  std::optional<State> end = store.merged(run(*body, *state));
  store.merge_into(end, std::exchange(loop.continues, std::nullopt));
  return end;
}

// The state after any number of iterations.
State Interpreter::repeat(const State& state, const std::function<std::optional<State>(const State&)>& iteration) {
  const Scoped depth(loop_depth_, loop_depth_ + 1);
  const bool is_thorough = loop_depth_ <= kMaxThoroughDepth && !lowering.settings.is_scan && !is_frugal();
  const Scoped rough(is_in_rough_loop_, is_in_rough_loop_ || !is_thorough);
  State entry = state;
  for (int pass = 1;; ++pass) {
    const Scoped last(is_in_rough_loop_, is_in_rough_loop_ || pass > kPassesBeforeWidening);
    const std::optional<State> end = iteration(entry);
    if (!end) return entry;
    const State next = store.merge(entry, *end, pass >= kPassesBeforeWidening);
    if (next.variables == entry.variables || is_in_rough_loop_) return next;
    entry = next;
  }
}

// `while read` over known lines gets them one at a time, which keeps each apart from the others.
std::vector<std::shared_ptr<const Stream>> Interpreter::inputs_of_iterations(const Node& loop) const {
  const Node* condition = loop.child_in("condition");
  const Node* name = condition == nullptr ? nullptr : condition->child_in("name");
  if (name == nullptr || source_->text_of(*name) != "read" || !context_.input || is_frugal()) return {context_.input};
  const Text& text = context_.input->text;
  lowering.budget.spend_on_bytes(text.size());
  const std::vector<std::string_view> lines = all_lines(text.view());
  if (lines.size() < 2 || lines.size() > kMaxUnrolled / unrolled_) return {context_.input};
  std::vector<std::shared_ptr<const Stream>> inputs;
  inputs.reserve(lines.size());
  for (const std::string_view line : lines) {
    inputs.push_back(std::make_shared<Stream>(Stream{text.substr(line.data() - text.view().data(), line.size() + 1)}));
  }
  return inputs;
}

Flow Interpreter::run_while(const Node& node, const State& state) {
  const bool is_until = node.child_of_kind("until") != nullptr;
  const auto test = [&](const State& entry) {
    if (node.kind == "while_statement") return run_condition(node, entry);
    return for_each_expansion(entry, [&](Expansion& expansion) {
      expansion.evaluate_arithmetic(node);
      return Flow::either(expansion.state);
    });
  };
  Loop loop{.outer = process_.loop};
  std::optional<State> exit;
  const auto iteration = [&](const State& entry) {
    const Flow condition = test(entry);
    store.merge_into(exit, is_until ? condition.ok : condition.failed);
    const std::optional<State> end = run_body(node, is_until ? condition.failed : condition.ok, loop);
    if (exit && is_in_rough_loop_) store.merge_into(exit, end);
    if (exit && end) exit = with_printed(*exit, store.merge(with_printed(State(), *end), with_printed(State(), *exit)));
    return end;
  };
  State after = state;
  for (std::shared_ptr<const Stream>& input : inputs_of_iterations(node)) {
    const Scoped line(context_.input, std::move(input));
    after = repeat(after, iteration);
  }
  store.merge_into(exit, loop.breaks);
  // What follows a loop that never ends is still judged.
  return Flow::either(exit.value_or(after));
}

State Interpreter::run_items(const Node& node, const std::vector<Word>& items, const State& state, Loop& loop) {
  const Node* variable = node.child_in("variable");
  const std::string_view name = variable == nullptr ? "_" : source_->text_of(*variable);
  const size_t most =
      std::max(kMaxAlternatives, is_frugal() || lowering.settings.is_scan ? 0 : kMaxUnrolled / unrolled_);
  const Scoped unrolled(unrolled_, std::min(kMaxUnrolled, unrolled_ * std::max<size_t>(items.size(), 1)));
  const bool is_select = node.child_of_kind("select") != nullptr;

  State current = state;
  for (size_t i = 0; i < std::min(items.size(), most + 1); ++i) {
    const Text item = i == most ? Text(Hole::kUnknown, items[i].span) : as_item(items[i]);
    const auto iteration = [&](State entry) {
      store.assign(entry, name, item);
      return run_body(node, entry, loop);
    };
    if (!item.is_known() || is_select) {
      // Assigned beforehand, so that the variable alone is no reason for another pass.
      store.assign(current, name, item);
      current = repeat(current, iteration);
    } else if (const std::optional<State> end = iteration(current)) {
      current = *end;
    } else {
      return loop.breaks.value_or(current);
    }
  }
  return current;
}

Flow Interpreter::run_for(const Node& node, const State& state) {
  return for_each_expansion(state, [&](Expansion& expansion) {
    std::vector<Word> items;
    for (const Node& child : node.children()) {
      if (child.field == "value") expansion.add_words(child, items);
    }
    if (node.child_of_kind("in") == nullptr) {
      for (const Text& argument : expansion.read(kPositional).elements) items.push_back({argument});
    }
    // An empty variable gives no item at all.
    for (Word& item : items) {
      if (item.text.is_only(Hole::kUnset)) item.text = Text(Hole::kUnknown, item.span);
    }
    Loop loop{.outer = process_.loop};
    std::optional<State> end = run_items(node, items, expansion.state, loop);
    store.merge_into(end, loop.breaks);
    return Flow{end, end};
  });
}

}  // namespace guard::shell
