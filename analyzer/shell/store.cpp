#include "shell/store.h"

#include <algorithm>
#include <utility>

namespace guard::shell {
namespace {

constexpr size_t kFanOut = std::tuple_size_v<decltype(VariableTree::children)>;

const Value& unknown_value() {
  static const Value value = Value::of(Text(Hole::kUnknown));
  return value;
}

// The last place is kept for the unknown value, which stands for all that find no room.
bool is_full(const Variable& variable) { return variable.count + 1U >= kMaxAlternatives; }

bool has(const Variable& variable, const Value& value) {
  return std::ranges::any_of(variable.possible(), [&](const Value* each) { return each == &value || *each == value; });
}

void add_possible(Variable& variable, const Value& value) {
  const Value& added = is_full(variable) && !has(variable, value) ? unknown_value() : value;
  if (!has(variable, added)) variable.add(added);
}

const Variable* find_in(const VariableTree* tree, size_t id) {
  for (; tree != nullptr && id > 0; id = (id - 1) / kFanOut) tree = tree->children[(id - 1) % kFanOut];
  return tree == nullptr ? nullptr : tree->variable;
}

size_t size_of(const Printed* printed) { return printed == nullptr ? 0 : printed->total_size; }

bool has_printed_lately(const Printed* printed, const Text& text) {
  for (size_t back = 0; printed != nullptr && back < kMaxAlternatives; ++back, printed = printed->previous) {
    if (printed->text == text) return true;
  }
  return false;
}

// When there is no room, the shortest output gives way. In a loop that prints some items, the others hold all of it.
void add_printed(State& state, const Printed* printed) {
  auto* const end = state.printed.begin() + state.printed_count;
  if (std::find(state.printed.begin(), end, printed) != end) return;
  if (state.printed_count < state.printed.size()) {
    state.printed[state.printed_count++] = printed;
    return;
  }
  auto* shortest =
      std::min_element(state.printed.begin(), end, [](auto* a, auto* b) { return size_of(a) < size_of(b); });
  if (size_of(*shortest) < size_of(printed)) std::swap(*shortest, printed);
  const auto covers = [&](const Printed* kept) {
    return printed == nullptr || has_printed_lately(kept, printed->text);
  };
  state.may_have_printed_other |= std::ranges::none_of(state.printed, covers);
}

}  // namespace

size_t Store::id_of(std::string_view name) {
  const auto found = ids_.find(name);
  if (found != ids_.end()) return found->second;
  names_.push_back({std::string(name)});
  return ids_.emplace(names_.back().text, names_.size() - 1).first->second;
}

const Value& Store::kept(Value value) {
  spend_on(value);
  return values_.emplace_back(std::move(value));
}

const Variable& Store::inherited(size_t id) {
  Name& name = names_[id];
  if (name.inherited != nullptr) return *name.inherited;
  Variable& variable = variables_.emplace_back(Variable{.count = 0});
  for (Text& text : is_variable_name(name.text) ? inherited_.lookup(name.text) : Alternatives()) {
    variable.add(kept(Value::of(std::move(text))));
  }
  variable.is_exported = variable.count > 0 && !variable.first().scalar().is_only(Hole::kUnset);
  if (variable.count == 0) variable.add(kept(Value()));
  name.inherited = &variable;
  return variable;
}

const Variable* Store::find(const State& state, std::string_view name) const {
  const auto found = ids_.find(name);
  return found == ids_.end() ? nullptr : find_in(state.variables, found->second);
}

const Variable& Store::get(const State& state, size_t id) {
  const Variable* variable = find_in(state.variables, id);
  return variable != nullptr ? *variable : inherited(id);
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

void Store::restore(State& state, size_t id, const Variable* variable) {
  budget_.spend(4);
  state.variables = with(state.variables, id, variable);
}

void Store::spend_on(const Value& value) {
  for (const Text& element : value.elements) budget_.spend_on_bytes(element.footprint());
  for (const Text& key : value.keys) budget_.spend_on_bytes(key.footprint());
}

void Store::set(State& state, size_t id, const Variable& variable) {
  Name& name = names_[id];
  if (variable.is_exported && !std::exchange(name.was_exported, true) && is_variable_name(name.text)) {
    exported_names_.emplace_back(name.text);
  }
  restore(state, id, &variables_.emplace_back(variable));
}

void Store::set(State& state, std::string_view name, Value value, bool is_exported) {
  set(state, name, {.values = {&kept(std::move(value))}, .is_exported = is_exported});
}

void Store::assign(State& state, std::string_view name, Value value) {
  const size_t id = id_of(name);
  set(state, id, {.values = {&kept(std::move(value))}, .is_exported = state.exports_all || get(state, id).is_exported});
}

void Store::change(State& state, std::string_view name, const std::function<void(Value&)>& edit) {
  const size_t id = id_of(name);
  const Variable& before = get(state, id);
  Variable after{.count = 0, .is_exported = before.is_exported || state.exports_all};
  for (const Value* each : before.possible()) {
    Value value;
    // With room for one more, the usual edit of an array moves nothing.
    value.elements.reserve(each->elements.size() + 1);
    value = *each;
    edit(value);
    add_possible(after, kept(std::move(value)));
  }
  set(state, id, after);
}

const Variable* Store::merge(const Variable* a, const Variable* b, size_t id, bool widens) {
  // A variable that the script assigns on some paths is its own, so on the others it is empty rather than inherited.
  static const Value empty{.follows_failure = true};
  static const Variable never_assigned{{&empty}};
  const auto or_inherited = [&](const Variable* variable) -> const Variable& {
    if (variable != nullptr) return *variable;
    return inherited(id).first().scalar().is_only(Hole::kUnset) ? never_assigned : inherited(id);
  };
  Variable merged = or_inherited(a);
  const Variable& other = or_inherited(b);
  merged.is_exported |= other.is_exported;
  for (const Value* value : other.possible()) {
    if (std::ranges::find(merged.possible(), value) != merged.possible().end()) continue;
    spend_on(*value);
    add_possible(merged, *value);
  }
  if (a != nullptr && merged.count == a->count && merged.is_exported == a->is_exported) return a;
  if (widens && (is_variable_name(names_[id].text) || names_[id].text == kCwd || names_[id].text == kPositional)) {
    add_possible(merged, unknown_value());
  }
  budget_.spend(2);
  return &variables_.emplace_back(merged);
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
  merged.may_have_printed_other |= b.may_have_printed_other;
  merged.exits_on_error &= b.exits_on_error;
  merged.rejects_unset &= b.rejects_unset;
  merged.exports_all |= b.exports_all;
  merged.expands_aliases |= b.expands_aliases;
  merged.runs_last_stage |= b.runs_last_stage;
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
      budget_.spend_on_bytes(text.footprint());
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
  if (state.may_have_printed_other) texts.push_back(Text(Hole::kUnknown).append("\n"));
  return texts;
}

}  // namespace guard::shell
