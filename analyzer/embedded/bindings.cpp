// Names: what they stand for, and all that gives them a value.

#include "base/strings.h"
#include "embedded/evaluator.h"
#include "embedded/library.h"

namespace guard::embedded {

Scope* Evaluator::new_scope(Scope* parent) { return &scopes_.emplace_back(Scope{.parent = parent}); }

void Evaluator::store(Value& slot, Value value) {
  if (journal_ != nullptr) journal_->try_emplace(&slot, std::move(slot));
  slot = std::move(value);
}

void Evaluator::set_field(Scope& scope, std::string_view name, Value value) {
  store(scope.variables.try_emplace(std::string(name), Value::unassigned()).first->second, std::move(value));
}

Value Evaluator::on_identifier(const Node& node) {
  const Value* value = scope_->find(text_of(&node));
  if (value == nullptr) return look_up(text_of(&node));
  use_class(*value);
  return is_large(*value) && process_.must_economize() ? Value() : *value;
}

Value Evaluator::look_up(std::string_view name) {
  if (const Value* value = scope_->find(name)) return *value;
  for (const std::string& module : star_imports_) {
    const std::string full_name = cat(module, '.', name);
    if (process_.knows(full_name) || is_computed(full_name)) return library_value(process_, full_name);
  }
  return library_value(process_, std::string(name));
}

Value Evaluator::on_assignment(const Node& node) {
  const bool is_walrus = node.kind == "named_expression";
  const Node* right = node.child_in(is_walrus ? "value" : "right");
  Value value = evaluate(right);
  if (right == nullptr) return value;
  const Node* left = node.child_in(is_walrus ? "name" : "left");
  bind(left, value, false);
  note_second_name(left, right, value);
  return value;
}

Value Evaluator::on_augmented_assignment(const Node& node) {
  const Value left = evaluate(node.child_in("left"));
  const Value right = evaluate(node.child_in("right"));
  const std::string_view operation = trim(text_of(node.child_in("operator")), "=");
  Value value =
      is_one_of(operation, {"||", "??", "&&"}) ? Value::choice({left, right}) : operate(operation, left, right);
  bind(node.child_in("left"), value, false);
  return value;
}

Value Evaluator::on_update(const Node& node) {
  bind(node.child_in("argument"), some_name(), false);
  return some_name();
}

Value Evaluator::on_declarator(const Node& node) {
  const Node* right = node.child_in("value");
  const Value value = right == nullptr ? Value::null() : evaluate(right);
  bind(node.child_in("name"), value, true);
  note_second_name(node.child_in("name"), right, value);
  return {};
}

// `with VALUE as NAME`
Value Evaluator::on_alias(const Node& node) {
  Value value = evaluate(node.first_named_child());
  bind(node.child_in("alias"), value, false);
  return value;
}

// `del a[key]` and `delete a.key`
Value Evaluator::on_delete(const Node& node) {
  const Node* target = node.first_named_child();
  if (target == nullptr || !is_one_of(target->kind, {"subscript", "subscript_expression", "member_expression"})) {
    return on_children(node), Value();
  }
  const Value object = evaluate(target->first_named_child());
  member_key(*target);
  if (object.is(Kind::kObject)) object.scope->is_shared = true;
  if (object.is(Kind::kList)) reorder_list(*target->first_named_child(), object, "remove");
  return {};
}

// Code that we do not see has run among them.
void Evaluator::doubt_variables() {
  budget_.spend(scope_->variables.size());
  for (auto& [name, value] : scope_->variables) store(value, value.doubted());
}

Value Evaluator::on_outer_names(const Node& node) {
  for (const Node* name : node.named_children()) scope_->outer_names.insert(text_of(name));
  return {};
}

void Evaluator::bind(const Node* target, const Value& value, bool declares) {
  if (target == nullptr) return;
  const Budget::Level level(budget_);
  const std::string_view kind = target->kind;
  if (kind == "identifier" || kind == "shorthand_property_identifier_pattern") {
    bind_name(text_of(target), value, declares);
  } else if (is_one_of(kind, {"attribute", "member_expression", "subscript", "subscript_expression"})) {
    bind_member(*target, value);
  } else if (is_one_of(kind, {"pattern_list", "tuple_pattern", "list_pattern", "array_pattern", "tuple"})) {
    bind_items(*target, value, declares);
  } else if (kind == "object_pattern") {
    bind_fields(*target, value, declares);
  } else if (is_one_of(kind, {"assignment_pattern", "object_assignment_pattern"})) {
    bind(target->child_in("left"), value.is(Kind::kNull) ? evaluate(target->child_in("right")) : value, declares);
  } else {
    bind(target->first_named_child(), value, declares);
  }
}

void Evaluator::bind_name(std::string_view name, const Value& value, bool declares) {
  const bool may_be_outer = is_python_ ? scope_->outer_names.contains(name) : !declares;
  if (!may_be_outer) return set_field(*scope_, name, value);
  if (Value* slot = scope_->find(name)) return store(*slot, value);
  set_field(scopes_.front(), name, value);
}

void Evaluator::bind_items(const Node& pattern, const Value& value, bool declares) {
  long long index = 0;
  for (const Node& part : pattern.children()) {
    index += static_cast<int>(part.kind == ",");
    if (!part.is_named || part.is_error()) continue;
    if (part.kind != "list_splat_pattern" && part.kind != "rest_pattern") {
      bind(&part, member(value, Value::of(Text(cat(index)), Kind::kLiteral)), declares);
      continue;
    }
    // The names after it count from the end.
    const std::vector<const Node*> parts = pattern.named_children();
    budget_.spend(parts.size());
    const long long later = std::ranges::count_if(parts, [&](const Node* other) { return other > &part; });
    bind(&part, slice_of(value, index, later == 0 ? std::nullopt : std::optional(-later)), declares);
    index = -later - 1;
  }
}

void Evaluator::bind_fields(const Node& pattern, const Value& value, bool declares) {
  for (const Node* part : pattern.named_children()) {
    if (part->kind == "pair_pattern") {
      bind(part->child_in("value"), member(value, key_of(part->child_in("key"))), declares);
    } else if (part->kind == "rest_pattern") {
      bind(part, value, declares);
    } else {
      const Node* fallback = part->child_in("right");
      const std::string_view name = text_of(fallback != nullptr ? part->child_in("left") : part);
      const bool is_missing = fallback != nullptr && value.is(Kind::kObject) && value.scope->find(name) == nullptr;
      bind(part, is_missing ? Value::null() : member(value, name), declares);
    }
  }
}

void Evaluator::bind_member(const Node& target, const Value& value) {
  const Node* holder = target.first_named_child();
  const Value object = evaluate(holder);
  const Text key = member_key(target).as_text();
  process_.has_changed_arguments |= object.name == kCommandLine;
  const bool is_item = object.is(Kind::kList) && holder->kind == "identifier";
  is_item ? set_item(*holder, object, key, value) : bind_field(object, key, value);
}

void Evaluator::bind_field(const Value& object, const Text& key, const Value& value) {
  process_.has_changed_arguments |= key.view() == "argv";
  if (is_environment(object)) return process_.set_variable(key.str(), value);
  if (object.is(Kind::kObject) || object.is(Kind::kClass)) return put_field(*object.scope, key, value);
  if (object.is(Kind::kName)) replace(cat(object.name, '.', key.view()), value);
  hand_over(object, key.view());
  hand_over(value, key.view());
}

}  // namespace guard::embedded
