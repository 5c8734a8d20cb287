#include "shell/store.h"

#include <algorithm>

namespace guard::shell {
namespace {

constexpr size_t kFanOut = std::tuple_size_v<decltype(VariableTree::children)>;

const Value& unknown_value() {
  static const Value value{{Text(Hole::kUnknown)}};
  return value;
}

// The last place is kept for the unknown value, which stands for all that find no room.
bool is_full(const std::vector<Value>& possible) { return possible.size() + 1 >= kMaxAlternatives; }

bool covers(const std::vector<Value>& possible, const Value& value) {
  const auto has = [&](const Value& each) {
    return std::find(possible.begin(), possible.end(), each) != possible.end();
  };
  return has(value) || (is_full(possible) && has(unknown_value()));
}

void add_possible(std::vector<Value>& possible, const Value& value) {
  if (!covers(possible, value)) possible.push_back(is_full(possible) ? unknown_value() : value);
}

size_t size_of(const Printed* printed) { return printed == nullptr ? 0 : printed->total_size; }

// When there is no room, the shortest output gives way.
void add_printed(State& state, const Printed* printed) {
  auto* const end = state.printed.begin() + state.printed_count;
  if (std::find(state.printed.begin(), end, printed) != end) return;
  if (state.printed_count < state.printed.size()) {
    state.printed[state.printed_count++] = printed;
    return;
  }
  auto* shortest =
      std::min_element(state.printed.begin(), end, [](auto* a, auto* b) { return size_of(a) < size_of(b); });
  if (size_of(*shortest) < size_of(printed)) *shortest = printed;
}

}  // namespace

size_t Store::id_of(std::string_view name) {
  const auto found = ids_.find(name);
  if (found != ids_.end()) return found->second;
  names_.push_back({std::string(name)});
  return ids_.emplace(names_.back().text, names_.size() - 1).first->second;
}

const Variable& Store::inherited(size_t id) {
  if (names_[id].inherited != nullptr) return *names_[id].inherited;
  Variable& variable = variables_.emplace_back();
  if (is_variable_name(names_[id].text)) {
    for (Text& text : inherited_.lookup(names_[id].text)) variable.possible.push_back({{std::move(text)}});
  }
  variable.is_exported = !variable.possible.empty() && variable.possible[0].scalar().view() != hole_text(Hole::kUnset);
  if (variable.possible.empty()) variable.possible.emplace_back();
  names_[id].inherited = &variable;
  return variable;
}

const Variable* Store::find(const State& state, std::string_view name) const {
  const auto found = ids_.find(name);
  if (found == ids_.end()) return nullptr;
  const VariableTree* tree = state.variables;
  for (size_t id = found->second; tree != nullptr && id > 0; id = (id - 1) / kFanOut) {
    tree = tree->children[(id - 1) % kFanOut];
  }
  return tree == nullptr ? nullptr : tree->variable;
}

const Variable& Store::get(const State& state, std::string_view name) {
  const Variable* variable = find(state, name);
  return variable != nullptr ? *variable : inherited(id_of(name));
}

const VariableTree* Store::with(const VariableTree* tree, size_t id, const Variable* variable) {
  VariableTree copy = tree == nullptr ? VariableTree() : *tree;
  if (id == 0) {
    copy.variable = variable;
  } else {
    const VariableTree*& child = copy.children[(id - 1) % kFanOut];
    child = with(child, (id - 1) / kFanOut, variable);
  }
  return &trees_.emplace_back(copy);
}

void Store::restore(State& state, std::string_view name, const Variable* variable) {
  budget_.spend(4);
  state.variables = with(state.variables, id_of(name), variable);
}

void Store::spend_on(const Variable& variable) {
  for (const Value& value : variable.possible) {
    for (const Text& element : value.elements) budget_.spend_on_bytes(element.size());
  }
}

void Store::set(State& state, std::string_view name, Variable variable) {
  spend_on(variable);
  restore(state, name, &variables_.emplace_back(std::move(variable)));
}

void Store::assign(State& state, std::string_view name, Value value) {
  set(state, name, Variable::holding(std::move(value), state.exports_all || get(state, name).is_exported));
}

const Variable* Store::merge(const Variable* a, const Variable* b, size_t id, bool widens) {
  // A variable that the script assigns on some paths is its own, so on the others it is empty rather than inherited.
  static const Variable never_assigned{{Value{.follows_failure = true}}};
  const auto or_inherited = [&](const Variable* variable) -> const Variable& {
    if (variable != nullptr) return *variable;
    return inherited(id).possible[0].scalar().view() == hole_text(Hole::kUnset) ? never_assigned : inherited(id);
  };
  const Variable& left = or_inherited(a);
  const Variable& right = or_inherited(b);
  spend_on(left);
  const auto is_covered = [&](const Value& value) { return covers(left.possible, value); };
  if (a != nullptr && (left.is_exported || !right.is_exported) &&
      std::all_of(right.possible.begin(), right.possible.end(), is_covered)) {
    return a;
  }
  spend_on(right);
  Variable merged{.is_exported = left.is_exported || right.is_exported};
  merged.possible.reserve(std::min(left.possible.size() + right.possible.size(), kMaxAlternatives));
  merged.possible.assign(left.possible.begin(), left.possible.end());
  for (const Value& value : right.possible) add_possible(merged.possible, value);
  if (widens && (is_variable_name(names_[id].text) || names_[id].text == kCwd || names_[id].text == kPositional)) {
    add_possible(merged.possible, unknown_value());
  }
  return &variables_.emplace_back(std::move(merged));
}

const VariableTree* Store::merge(const VariableTree* a, const VariableTree* b, size_t id, size_t stride, bool widens) {
  if (a == b) return a;
  budget_.spend();
  static constexpr VariableTree kEmpty;
  const VariableTree& left = a == nullptr ? kEmpty : *a;
  const VariableTree& right = b == nullptr ? kEmpty : *b;
  VariableTree merged = left;
  if (left.variable != right.variable) merged.variable = merge(left.variable, right.variable, id, widens);
  for (size_t i = 0; i < kFanOut; ++i) {
    if (left.children[i] == right.children[i]) continue;
    merged.children[i] = merge(left.children[i], right.children[i], id + (i + 1) * stride, stride * kFanOut, widens);
  }
  return merged.variable == left.variable && merged.children == left.children ? a : &trees_.emplace_back(merged);
}

State Store::merge(const State& a, const State& b, bool widens) {
  if (a.has_given_up != b.has_given_up) return a.has_given_up ? b : a;
  State merged = a;
  merged.variables = merge(a.variables, b.variables, 0, 1, widens);
  for (size_t i = 0; i < b.printed_count; ++i) add_printed(merged, b.printed[i]);
  merged.exits_on_error &= b.exits_on_error;
  merged.rejects_unset &= b.rejects_unset;
  merged.exports_all |= b.exports_all;
  merged.expands_aliases |= b.expands_aliases;
  merged.is_opaque |= b.is_opaque;
  return merged;
}

void Store::merge_into(std::optional<State>& into, const std::optional<State>& other) {
  if (other) into = into ? merge(*into, *other) : *other;
}

void Store::merge_into(Flow& into, const Flow& other) {
  merge_into(into.ok, other.ok);
  merge_into(into.failed, other.failed);
}

std::optional<State> Store::merged(const Flow& flow) {
  std::optional<State> state = flow.ok;
  merge_into(state, flow.failed);
  return state;
}

void Store::print(State& state, const Alternatives& texts) {
  if (texts.empty()) return;
  const State before = state;
  state.printed_count = 0;
  for (size_t i = 0; i < before.printed_count; ++i) {
    for (const Text& text : texts) {
      const Printed* last = before.printed[i];
      budget_.spend_on_bytes(text.size());
      add_printed(state,
                  text.empty() ? last : &printed_.emplace_back(Printed{last, text, size_of(last) + text.size()}));
    }
  }
}

Alternatives Store::printed_in(const State& state) {
  Alternatives texts;
  for (size_t i = 0; i < state.printed_count; ++i) {
    std::vector<const Printed*> parts;
    for (const Printed* part = state.printed[i]; part != nullptr; part = part->previous) parts.push_back(part);
    budget_.spend_on_bytes(size_of(state.printed[i]));
    Text text;
    std::for_each(parts.rbegin(), parts.rend(), [&](const Printed* part) { text.append(part->text); });
    if (std::find(texts.begin(), texts.end(), text) == texts.end()) texts.push_back(std::move(text));
  }
  return texts;
}

}  // namespace guard::shell
