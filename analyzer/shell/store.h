#pragma once

#include <array>
#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/budget.h"
#include "lower/environment.h"

namespace guard::shell {

// One value of a variable. A scalar has one element, and an unset variable none.
struct Value {
  static Value of(Text scalar, bool follows_failure = false) {
    Value value{.follows_failure = follows_failure};
    value.elements.push_back(std::move(scalar));
    return value;
  }

  [[nodiscard]] bool is_unset() const { return elements.empty(); }
  [[nodiscard]] Text scalar() const { return elements.empty() ? Text() : elements.front(); }

  // Whether its elements stand at 0, 1, 2 and so on.
  [[nodiscard]] bool is_plain() const { return keys.empty() && !is_associative; }

  // Whether the last element is wholly unknown, and so stands for any number of them.
  [[nodiscard]] bool is_open_ended() const {
    return !elements.empty() && elements.back().size() == kHoleSize && !elements.back().is_known();
  }

  bool operator==(const Value&) const = default;

  std::vector<Text> elements;
  bool follows_failure = false;  // it is what it is because something failed, or was never assigned
  bool is_associative = false;
  std::vector<Text> keys;  // one for each element, unless it is plain
};

struct Variable {
  [[nodiscard]] std::span<const Value* const> possible() const { return std::span(values).first(count); }
  [[nodiscard]] const Value& first() const { return *values[0]; }
  void add(const Value& value) { values.at(count++) = &value; }

  std::array<const Value*, kMaxAlternatives> values{};  // they belong to a Store
  uint8_t count = 1;
  bool is_exported = false;
};

struct VariableTree;
struct Printed;

// What the shell knows at one point. It only points into a Store, so copying it at each branch costs nothing.
// Functions, traps, aliases, `$@` and the cwd are variables too, under names that no script can spell.
struct State {
  const VariableTree* variables = nullptr;
  std::array<const Printed*, 4> printed{};  // what may have gone to standard output, while that is captured
  uint8_t printed_count = 1;
  bool may_have_printed_other = false;  // there was no room for some of that
  bool exits_on_error = false;
  bool rejects_unset = false;
  bool exports_all = false;
  bool expands_aliases = false;
  bool runs_last_stage = false;  // `shopt -s lastpipe`
  bool is_opaque = false;        // code that we could not read has run, and may have changed anything
  bool has_given_up = false;     // a function that we could not read was called after a failure, most likely to exit
};

// The states in which a statement may end.
struct Flow {
  static Flow either(const State& state) { return {state, state}; }

  std::optional<State> ok;
  std::optional<State> failed;
};

struct VariableTree {
  const Variable* variable = nullptr;
  std::array<const VariableTree*, 4> children{};
};

struct Printed {
  const Printed* previous;
  Text text;
  size_t total_size;
};

// Owns every version of one shell's variables. A change copies only the path to it in a tree, and a merge visits
// only what differs, which keeps the work linear.
class Store {
 public:
  Store(const Environment& inherited, Budget& budget) : inherited_(inherited), budget_(budget) {}

  const Variable& get(const State& state, std::string_view name) { return get(state, id_of(name)); }

  // Null when this shell has not assigned it.
  [[nodiscard]] const Variable* find(const State& state, std::string_view name) const;

  // A null variable undoes every assignment.
  void restore(State& state, std::string_view name, const Variable* variable) { restore(state, id_of(name), variable); }
  void set(State& state, std::string_view name, const Variable& variable) { set(state, id_of(name), variable); }
  void set(State& state, std::string_view name, Value value, bool is_exported = false);

  // Keeps whether the variable is exported.
  void assign(State& state, std::string_view name, Value value);
  void assign(State& state, std::string_view name, Text text) { assign(state, name, Value::of(std::move(text))); }

  // Edits each value that the variable may have.
  void change(State& state, std::string_view name, const std::function<void(Value&)>& edit);

  // A state that covers both. It is `a` itself, pointer for pointer, when that covers `b` already.
  // With `widens`, each variable that `b` adds to may be anything.
  State merge(const State& a, const State& b, bool widens = false);
  void merge_into(std::optional<State>& into, const std::optional<State>& other);
  void merge_into(Flow& into, const Flow& other);
  std::optional<State> merged(const Flow& flow);

  // Copies that last as long as the store.
  std::string_view kept(std::string_view name) { return names_[id_of(name)].text; }
  const Value& kept(Value value);

  // The variables that this shell has exported or changed for its children, on any path.
  [[nodiscard]] const std::vector<std::string_view>& exported_names() const { return exported_names_; }

  void print(State& state, const Alternatives& texts);
  Alternatives printed_in(const State& state);

 private:
  struct Name {
    std::string text;
    const Variable* inherited = nullptr;
    bool was_exported = false;
  };

  void spend_on(const Value& value);
  size_t id_of(std::string_view name);
  const Variable& get(const State& state, size_t id);
  void set(State& state, size_t id, const Variable& variable);
  void restore(State& state, size_t id, const Variable* variable);
  const Variable& inherited(size_t id);
  const VariableTree* with(const VariableTree* tree, size_t id, const Variable* variable);
  const VariableTree* merge(const VariableTree* a, const VariableTree* b, size_t id, size_t stride, bool widens);
  const Variable* merge(const Variable* a, const Variable* b, size_t id, bool widens);

  const Environment& inherited_;
  Budget& budget_;
  std::unordered_map<std::string_view, size_t> ids_;  // the keys point into the names
  std::deque<Name> names_;
  std::vector<std::string_view> exported_names_;
  std::deque<VariableTree> trees_;
  std::deque<Value> values_;
  std::deque<Variable> variables_;
  std::deque<Printed> printed_;
};

// The same state with another's output.
inline State with_printed(State state, const State& from) {
  state.printed = from.printed;
  state.printed_count = from.printed_count;
  state.may_have_printed_other = from.may_have_printed_other;
  return state;
}

inline constexpr std::string_view kPositional = "@";
inline constexpr std::string_view kReturnTrap = "/trap/return";
inline constexpr std::string_view kCwd = "/cwd";

inline std::string function_variable(std::string_view name) { return std::string("/function/").append(name); }
inline std::string alias_variable(std::string_view name) { return std::string("/alias/").append(name); }

}  // namespace guard::shell
