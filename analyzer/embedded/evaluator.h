#pragma once

#include <array>
#include <deque>
#include <set>

#include "base/json.h"
#include "embedded/process.h"

namespace guard::embedded {

struct Function {
  const Source* source = nullptr;
  const LocalModule* module = nullptr;
  const Node* node = nullptr;
  Scope* closure = nullptr;
  Scope* owner = nullptr;  // the class of a method
  std::string_view name;
  Values patches;                   // that its decorators apply while it runs
  const Function* maker = nullptr;  // the pending function during whose run it was made
  bool takes_self = false;
  bool is_getter = false;
  bool is_decorated = false;
  bool is_callback = false;
  bool is_cleanup = false;
  int running = 0;  // calls that have not returned
};

// `tearDown`, `afterEach` and their like, which see what everything else has left.
bool is_cleanup_name(std::string_view name);

inline bool is_spread(const Node& node) { return node.kind == "list_splat" || node.kind == "spread_element"; }

// The result of a function that runs later, so that its exit does not cut off the code after the call.
inline Value when_settled(Value result) { return result.is(Value::Kind::kExit) ? Value() : std::move(result); }

// Once steps are short, a variable that holds a large value is unknown.
inline bool is_large(const Value& value) {
  constexpr size_t kBytesOrItems = 200;
  return value.text.size() + value.weight >= kBytesOrItems;
}

// Walks a Python or JavaScript tree in the order in which it would run, and lowers the library calls that it meets.
// The two grammars differ mostly in the names of their nodes, so one table and one set of handlers serve both.
class Evaluator {
 public:
  Evaluator(Process& process, LocalModules& modules, const Source& source);

  void run();

 private:
  using Kind = Value::Kind;
  using Handler = Value (Evaluator::*)(const Node&);
  using Journal = std::map<Value*, Value>;
  enum class Flow : uint8_t { kGoesOn, kLeftLoop, kLeftFunction, kExited };

  // evaluator.cpp
  Handler handler_for(std::string_view kind);
  Value evaluate(const Node* node);
  Value on_children(const Node& node);
  Value on_error(const Node& node);
  Value run_code(const Call& call);
  void note_broken_calls();
  [[nodiscard]] std::string_view text_of(const Node* node) const {
    return node == nullptr ? "" : source_->text_of(*node);
  }

  // bindings.cpp
  Value on_identifier(const Node& node);
  Value on_assignment(const Node& node);
  Value on_augmented_assignment(const Node& node);
  Value on_update(const Node& node);
  Value on_declarator(const Node& node);
  Value on_alias(const Node& node);
  Value on_delete(const Node& node);
  Value on_outer_names(const Node& node);
  Value look_up(std::string_view name);
  void bind(const Node* target, const Value& value, bool declares);
  void bind_name(std::string_view name, const Value& value, bool declares);
  void bind_items(const Node& pattern, const Value& value, bool declares);
  void bind_fields(const Node& pattern, const Value& value, bool declares);
  void bind_member(const Node& target, const Value& value);
  void bind_field(const Value& object, const Text& key, const Value& value);
  void set_field(Scope& scope, std::string_view name, Value value);
  void doubt_variables();
  void store(Value& slot, Value value);
  Scope* new_scope(Scope* parent);

  // collections.cpp
  std::optional<Value> make_collection(std::string_view name, const Call& call);
  bool grow_list(const Node& target, const Value& list, std::string_view method, const Call& call);
  void reorder_list(const Node& target, const Value& list, std::string_view method);
  void set_item(const Node& target, const Value& list, const Text& key, const Value& value);
  void note_second_name(const Node* target, const Node* source, const Value& value);
  void change_list(const Node& target, const Value& list, const Value& changed);
  std::optional<Value> change_fields(const Value& object, std::string_view method, const Call& call);
  void update_fields(Scope& fields, const Call& call);
  void put_field(Scope& fields, const Text& key, const Value& value);
  Value from_json(const Json& json, Span span);

  // replacements.cpp
  Value on_with(const Node& node);
  std::optional<Value> call_mock(const Value& callee, const Call& call);
  void replace(std::string_view name, const Value& value);
  void run_patched(const Values& patches, const std::function<void()>& step);

  // imports.cpp
  Value on_import(const Node& node);
  void import_into_javascript(const Node& node);
  void import_into_python(const Node& node);
  void import_all(std::string_view from, const std::optional<Value>& module);
  Value with_packages(std::string_view name, Value module);
  std::optional<Value> local_module(std::string_view specifier, Span span);

  // control_flow.cpp
  Value on_block(const Node& node);
  Value on_statement(const Node& node);
  Value on_if(const Node& node);
  Value on_switch(const Node& node);
  Value on_conditional(const Node& node);
  Value on_optional(const Node& node);
  Value on_try(const Node& node);
  Value on_return(const Node& node);
  Value on_yield(const Node& node);
  Value on_jump(const Node& node);
  std::optional<bool> truth_of(const Value& condition);
  Value either(const Value& condition, const std::function<Value()>& if_true, const std::function<Value()>& if_false);
  void maybe(const std::function<void()>& step);
  void interruptibly(const std::function<bool()>& step);

  // loops.cpp
  Value on_loop(const Node& node);
  Value on_comprehension(const Node& node);
  void run_clauses(std::span<const Node* const> clauses, const Node* body, Values& results);
  void repeat(const std::function<void()>& turn);
  void for_each(const Value& collection, const std::function<void(const Value&)>& step);

  // literals.cpp
  Value on_literal(const Node& node);
  Value on_string(const Node& node);
  Value on_adjacent_strings(const Node& node);
  Value on_list(const Node& node);
  Value on_object(const Node& node);
  Value string_value(const Node& node, bool quotes_values);
  Value key_of(const Node* node);
  void add_items(const Node& node, Values& items);

  // operators.cpp
  Value on_member(const Node& node);
  Value on_binary(const Node& node);
  Value on_unary(const Node& node);
  Value member_key(const Node& node);
  Value member(const Value& object, const Value& key);
  Value member(const Value& object, std::string_view name) { return member(object, Value::of(Text(name))); }
  Value settled_member(const Value& object, const Value& key);
  Value sliced(const Value& object, const Node& slice);
  Value operate(std::string_view operation, const Value& left, const Value& right);

  // calls.cpp
  Value on_call(const Node& node);
  Call read_arguments(const Node& node, std::string followed_by);
  Value call_value(const Value& callee, const Call& call);
  Value call_method(const Value& object, std::string_view name, const Call& call);
  Value call_library(const Value& callee, const Call& call);

  // callbacks.cpp
  Value with_arguments(Value function, const Call& call);
  Value call_bound(Value function, const Call& call);
  std::optional<Value> call_with_function(std::string_view name, const Call& call);
  void hand_over(const Call& call, std::string_view receiver);
  Value map(const Value& collection, const Value& function, Span span);
  void hand_over(const Value& value, std::string_view receiver, int depth = 0);

  // functions.cpp
  Value on_function(const Node& node);
  Value on_decorated(const Node& node);
  Value on_class(const Node& node);
  Value on_export(const Node& node);
  Value make_function(const Node& node, Scope* owner = nullptr);
  void define_method(const Node& entry, const Node& definition, Scope& type);
  void decorate(Function& function, const Node& decorated);
  void use_class(const Value& type);
  Value instantiate(const Value& type, const Call& call);
  Value call_inherited(std::string_view name, const Call& call);
  Value call_function(Function& function, Scope* self, const Call* call);
  void bind_parameters(const Function& function, Scope* self, const Call* call);
  void run_pending();

  Process& process_;
  LocalModules& modules_;
  Budget& budget_;
  const Source* source_;
  bool is_python_;
  std::deque<Scope> scopes_;
  std::deque<Function> functions_;
  Scope* scope_;
  std::set<Value*> aliased_lists_;
  Scope options_;               // as argparse has read them
  Scope replaced_;              // what the code has put in the place of library functions, by their full names
  std::string followed_by_;     // for the call that is evaluated next
  Journal* journal_ = nullptr;  // what the variables held before the current branch
  Flow flow_ = Flow::kGoesOn;
  bool may_have_jumped_ = false;     // some path has left the current turn of a loop
  bool trusts_conditions_;           // not where code may run again with other values
  bool has_waiting_writer_ = false;  // a Python callback that may assign an outer variable
  size_t decided_conditions_ = 0;
  const Function* function_ = nullptr;
  const Function* pending_function_ = nullptr;  // the one that `run_pending` is running
  Scope* self_ = nullptr;
  Values* returned_ = nullptr;
  std::vector<Scope*> callers_;
  std::vector<std::string> star_imports_;
  std::vector<Function*> pending_;  // they may be called by code that we do not see
  std::set<const Node*> called_;
  std::map<const LocalModule*, Value> loaded_;
  std::array<std::pair<const char*, Handler>, 61> recent_handlers_{};
};

}  // namespace guard::embedded
