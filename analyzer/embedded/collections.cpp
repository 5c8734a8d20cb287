// Makes and changes lists, dictionaries, Maps and records.

#include "base/error.h"
#include "base/strings.h"
#include "embedded/evaluator.h"
#include "embedded/library.h"

namespace guard::embedded {
namespace {

constexpr size_t kMaxParsedBytes = 4096;

std::optional<Json> parsed_json(const Value& value) {
  const std::string_view text = value.text.view();
  if (!value.is(Value::Kind::kText) || has_hole(text) || text.size() > kMaxParsedBytes) return std::nullopt;
  try {
    return Json::parse(text);
  } catch (const Error&) {
    return std::nullopt;
  }
}

bool holds_list(const Node& target, const Value& value) {
  return value.alternatives().front().is(Value::Kind::kList) &&
         is_one_of(target.kind, {"identifier", "attribute", "member_expression", "subscript", "subscript_expression"});
}

}  // namespace

std::optional<Value> Evaluator::make_collection(std::string_view name, const Call& call) {
  if (is_one_of(name, {"dict", "collections.OrderedDict", "types.SimpleNamespace", "argparse.Namespace",
                       "os.environ.copy", "Object.fromEntries", kMap})) {
    Value made = Value::object(new_scope(nullptr));
    update_fields(*made.scope, call);
    made.name = name == kMap ? kMap : "";
    return made;
  }
  if (is_one_of(name, {"copy.copy", "copy.deepcopy", "structuredClone"})) {
    const Value original = call.argument(0);
    if (!original.is(Kind::kObject)) return original;
    budget_.spend(original.scope->variables.size());
    Value copy = original;
    copy.scope = &scopes_.emplace_back(*original.scope);
    return copy;
  }
  if (name == "collections.namedtuple") {
    const Value names = call.argument(1, "field_names");
    const Value type{.kind = Kind::kClass, .scope = new_scope(nullptr)};
    for (const Value& part : names.is(Kind::kList) ? names.items() : std::span(&names, 1)) {
      for (const std::string_view field : split(part.text.view(), ", ")) type.scope->field_order.emplace_back(field);
    }
    budget_.spend(type.scope->field_order.size());
    return type;
  }
  if (name != "json.loads" && name != "JSON.parse") return std::nullopt;
  const std::optional<Json> json = parsed_json(call.argument(0));
  return json && call.positional.size() + call.keywords.size() == 1 ? from_json(*json, call.span) : Value();
}

Value Evaluator::from_json(const Json& json, Span span) {
  const Budget::Level level(budget_);
  if (json.is_string()) return Value::of(Text(Text::of_source(json.text(), 0).view(), span));
  if (json.is_array()) {
    Values items;
    for (const Json& item : json.items()) items.push_back(from_json(item, span));
    return Value::list(std::move(items));
  }
  if (!json.is_object()) return Value::of(Text(json.dump(), span), json.is_null() ? Kind::kNull : Kind::kLiteral);
  Scope* fields = new_scope(nullptr);
  for (const auto& [key, field] : json.members()) fields->variables.emplace(key, from_json(field, span));
  return Value::object(fields);
}

// Values are never changed in place, so `list.append(x)` is read as an assignment.
bool Evaluator::grow_list(const Node& target, const Value& list, std::string_view method, const Call& call) {
  if (!holds_list(target, list) || !is_one_of(method, {"append", "push", "add", "extend", "unshift", "insert"})) {
    return false;
  }
  const Value more =
      method == "extend" ? call.argument(0) : Value::list(call.without_first(method == "insert" ? 1 : 0).positional);
  const bool goes_first = method == "unshift" || (method == "insert" && call.argument(0).as_integer() == 0);
  const Value longer = goes_first ? operate("+", more, list) : operate("+", list, more);
  change_list(target, list, method == "insert" && !goes_first ? reordered(longer) : longer);
  hand_over(more, method);
  return true;
}

void Evaluator::reorder_list(const Node& target, const Value& list, std::string_view method) {
  if (holds_list(target, list) &&
      is_one_of(method, {"sort", "reverse", "pop", "popleft", "shift", "remove", "splice"})) {
    budget_.spend(list.weight);
    change_list(target, list, reordered(list));
  }
}

void Evaluator::set_item(const Node& target, const Value& list, const Text& key, const Value& value) {
  Values items = list.elements();
  const auto index = static_cast<size_t>(parse_integer(key.view()).value_or(-1));
  const bool is_exact = index < items.size() && !list.is_sample;
  (is_exact ? items[index] : items.emplace_back()) = value;
  budget_.spend(items.size());
  change_list(target, list, Value::list(std::move(items), !is_exact));
}

// After `b = a`, a change to the list under one name is a change under the other.
void Evaluator::note_second_name(const Node* target, const Node* source, const Value& value) {
  if (!value.is(Kind::kList) || target == nullptr || source->kind != "identifier") return;
  for (const Node* name : {target, source}) {
    if (Value* slot = scope_->find(text_of(name))) aliased_lists_.insert(slot);
  }
}

// The list may be an outer variable's, or one that the callers hold under names of their own.
void Evaluator::change_list(const Node& target, const Value& list, const Value& changed) {
  Value* slot = target.kind == "identifier" ? scope_->find(text_of(&target)) : nullptr;
  if (slot == nullptr) return bind(&target, changed, false);
  store(*slot, changed);
  if (aliased_lists_.contains(slot)) {
    budget_.spend(aliased_lists_.size());
    for (Value* other : aliased_lists_) {
      if (other->shared_items == list.shared_items) store(*other, changed);
    }
  }
  const Node* parameters = function_ == nullptr ? nullptr : function_->node->child_in("parameters");
  const auto is_target = [&](const Node& part) { return text_of(&part) == text_of(&target); };
  if (parameters == nullptr || source_ != function_->source || process_.must_economize() ||
      std::none_of(parameters->descendants().begin(), parameters->descendants().end(), is_target)) {
    return;
  }
  for (Scope* caller : callers_) {
    for (Scope* scope = caller; scope != nullptr; scope = scope->parent) {
      budget_.spend(scope->variables.size());
      for (auto& [name, value] : scope->variables) {
        if (value.shared_items == list.shared_items) store(value, changed);
      }
    }
  }
}

// Nothing for a method that is not one of a dictionary or a Map, or that makes and changes nothing.
std::optional<Value> Evaluator::change_fields(const Value& object, std::string_view method, const Call& call) {
  Scope& fields = *object.scope;
  const Text key = call.argument(0).as_text();
  if (object.name == kMap && method == "set") {
    put_field(fields, key, call.argument(1));
    hand_over(call, method);
    return object;
  }
  if (object.name == kMap && method == "forEach") {
    for_each(object, [&](const Value& pair) {
      const Value parts = pair.is(Kind::kList) ? pair : Value::list({{}, {}});
      call_value(call.argument(0), {call.span, {parts.items().back(), parts.items().front()}});
    });
    return Value();
  }
  fields.is_shared |= is_one_of(method, {"pop", "popitem", "clear", "delete"});
  if (!is_python_ || fields.find(method) != nullptr) return std::nullopt;
  if (method == "update") return update_fields(fields, call), Value();
  if (method == "copy") return make_collection("copy.copy", {call.span, {object}});
  if (method != "setdefault") return std::nullopt;
  const bool may_be_there = fields.is_shared || !key.is_known();
  if (fields.find(key.view()) == nullptr || !key.is_known()) {
    put_field(fields, key, may_be_there ? Value::choice({call.argument(1), {}}) : call.argument(1));
  }
  // What it gives is most often a list, which the caller goes on to fill.
  const Value field = fields.field(key.view());
  if (field.is(Kind::kList)) put_field(fields, key, Value::list(Value::choice({field, {}}).elements(), true));
  return field;
}

// Takes dictionaries, lists of pairs and keyword arguments.
void Evaluator::update_fields(Scope& fields, const Call& call) {
  for (const Value& other : call.positional) {
    const bool is_known = other.is(Kind::kObject) || other.is(Kind::kList);
    fields.is_shared |= other.is(Kind::kObject) ? other.scope->is_shared : !is_known || other.is_sample;
    if (!is_known) {
      budget_.spend(fields.variables.size());
      for (auto& [name, value] : fields.variables) store(value, Value::choice({value, {}}));
    }
    for (const Value& pair : other.entries()) {
      budget_.spend();
      const bool is_pair = pair.is(Kind::kList) && pair.items().size() == 2;
      put_field(fields, is_pair ? pair.items()[0].as_text() : Text(Hole::kUnknown),
                is_pair ? pair.items()[1] : Value());
    }
  }
  for (const auto& [name, value] : call.keywords) set_field(fields, name, value);
}

// Two keys that are not known may well differ, so the one field that stands for both keeps both values.
void Evaluator::put_field(Scope& fields, const Text& key, const Value& value) {
  fields.is_shared |= !key.is_known();
  const Value* earlier = key.is_known() ? nullptr : fields.find(key.view());
  set_field(fields, key.view(), earlier == nullptr ? value : Value::choice({*earlier, value}));
}

}  // namespace guard::embedded
