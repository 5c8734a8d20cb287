// Finds out what a call calls.

#include "base/strings.h"
#include "embedded/evaluator.h"
#include "embedded/library.h"

namespace guard::embedded {
namespace {

using Kind = Value::Kind;

// How deep into objects and lists a function is still found when they are handed to a library.
constexpr int kMaxHandOverDepth = 2;

Call without_first(Call call, size_t count = 1) {
  call.positional.erase(call.positional.begin(), call.positional.begin() + std::min(count, call.positional.size()));
  return call;
}

bool is_callable(const Value& value) {
  return value.is(Kind::kFunction) || (value.is(Kind::kName) && !value.name.ends_with(')'));
}

}  // namespace

Value Evaluator::on_call(const Node& node) {
  const Node* callee = node.first_named_child();
  if (callee == nullptr) return {};
  if (callee->kind != "attribute" && callee->kind != "member_expression") {
    const Value function = evaluate(callee);
    return call_value(function, read_arguments(node));
  }
  const Node* holder = callee->first_named_child();
  const Value object = evaluate(holder);
  const Text method = member_key(*callee).as_text();
  const Call call = read_arguments(node);
  if (holder != nullptr && grow_list(*holder, object, method.view(), call)) return {};
  Values results;
  for (const Value& each : object.alternatives()) results.push_back(call_method(each, method.view(), call));
  return Value::choice(results);
}

Call Evaluator::read_arguments(const Node& node) {
  Call call{.span = source_->span_of(node)};
  const Node* arguments = node.child_in("arguments");
  if (arguments == nullptr) return call;
  if (arguments->kind == "template_string" || arguments->kind == "generator_expression") {
    const bool is_raw = text_of(node.first_named_child()) == "String.raw";
    call.positional = {is_python_ ? evaluate(arguments) : string_value(*arguments, !is_raw)};
    call.positional.back().span = source_->span_of(*arguments);
    return call;
  }
  add_items(*arguments, call.positional);
  for (const Node& child : arguments->children()) {
    if (child.kind == "keyword_argument") {
      call.keywords.emplace_back(text_of(child.child_in("name")), evaluate(child.child_in("value")));
      call.keywords.back().second.span = source_->span_of(child);
    } else if (child.kind == "dictionary_splat") {
      const Value fields = evaluate(&child);
      if (!fields.is(Kind::kObject)) continue;
      budget_.spend(fields.scope->variables.size());
      call.keywords.insert(call.keywords.end(), fields.scope->variables.begin(), fields.scope->variables.end());
    }
  }
  return call;
}

// Values are never changed in place, so `list.append(x)` is read as an assignment.
bool Evaluator::grow_list(const Node& target, const Value& list, std::string_view method, const Call& call) {
  if (!list.alternatives().front().is(Kind::kList) ||
      !is_one_of(method, {"append", "push", "add", "extend", "unshift", "insert"}) ||
      !is_one_of(target.kind, {"identifier", "attribute", "member_expression"})) {
    return false;
  }
  const Value more =
      method == "extend" ? call.argument(0) : Value::list(without_first(call, method == "insert" ? 1 : 0).positional);
  const bool goes_first = method == "unshift" || (method == "insert" && call.argument(0).as_integer() == 0);
  bind(&target, goes_first ? operate("+", more, list) : operate("+", list, more), false);
  hand_over(more, method);
  return true;
}

Value Evaluator::call_method(const Value& object, std::string_view name, const Call& call) {
  if (object.is(Kind::kInert)) return object;
  const Value first = call.argument(0);
  if (!is_python_ && is_callable(object) && is_one_of(name, {"call", "apply", "bind"})) {
    if (name == "bind") return object;
    return call_value(object, name == "call" ? without_first(call) : Call{call.span, call.argument(1).elements()});
  }
  if (is_callable(first) && !object.is(Kind::kObject)) {
    if (name == "then") return call_value(first, {call.span, {object}});
    if (object.is(Kind::kList) && is_one_of(name, {"forEach", "map", "flatMap", "filter", "find", "some", "every"})) {
      const Value results = map(object, first, call.span);
      if (name == "find") return Value::choice(object.elements());
      return name == "filter" ? Value::list(object.elements(), true) : name == "map" ? results : Value();
    }
  }
  budget_.spend(object.weight);
  if (std::optional<Value> result = computed_method(process_, object, name, call)) return std::move(*result);
  return call_value(object.is(Kind::kList) ? Value() : member(object, name), call);
}

Value Evaluator::map(const Value& collection, const Value& function, Span span) {
  Values results;
  for_each(collection, [&](const Value& element) {
    Call call{span, {element}};
    call.positional.front().span = span;
    if (!is_python_ && function.is(Kind::kFunction)) call.positional.push_back(some_name());
    results.push_back(call_value(function, call));
  });
  return Value::list(std::move(results), !collection.is(Kind::kList) || collection.is_sample);
}

Value Evaluator::call_value(const Value& callee, const Call& call) {
  const Budget::Level level(budget_);
  if (callee.is(Kind::kChoice)) {
    Values results;
    for (const Value& each : callee.items()) results.push_back(call_value(each, call));
    return Value::choice(results);
  }
  if (callee.is(Kind::kFunction)) return call_function(*callee.function, callee.scope, &call);
  if (callee.is(Kind::kClass)) return instantiate(callee, call);
  if (callee.is(Kind::kInert)) return callee;
  return call_library(callee.is(Kind::kName) ? callee : Value::named(std::string(hole_text(Hole::kUnknown))), call);
}

Value Evaluator::call_library(const Value& callee, const Call& given) {
  const std::string_view name = callee.name;
  Call call = given;
  for (Value bound : callee.items()) {
    bound.span = call.span;
    call.positional.insert(call.positional.end() - given.positional.size(), std::move(bound));
  }
  if (name == "eval" || (is_python_ ? name == "exec" : name == "Function")) return run_code(call);
  if (name == "getattr" || name == "Reflect.get") return member(call.argument(0), call.argument(1));
  if (name == "dict" && call.positional.empty()) {
    Scope* fields = new_scope(nullptr);
    fields->variables.insert(call.keywords.begin(), call.keywords.end());
    return {.kind = Kind::kObject, .scope = fields};
  }
  if (std::optional<Value> result = call_with_function(name, call)) return std::move(*result);
  if (std::optional<Value> result = computed_call(process_, name, call)) return std::move(*result);

  const std::string_view last_name = name.substr(name.rfind('.') + 1);
  for (const Value& argument : given.positional) hand_over(argument, last_name);
  for (const auto& [keyword, argument] : call.keywords) hand_over(argument, last_name);
  return library_call(process_, name, call);
}

// Library functions that call their first argument with the others.
std::optional<Value> Evaluator::call_with_function(std::string_view name, const Call& call) {
  const std::string_view last_name = name.substr(name.rfind('.') + 1);
  if (const Value* target = call.find(kByKeyword, "target");
      target != nullptr && call.find(kByKeyword, "args") != nullptr) {
    call_value(*target, {call.span, call.argument(kByKeyword, "args").elements()});
    return Value();
  }
  Value function = call.argument(0);
  if (!is_callable(function) || call.positional.size() < 2) return std::nullopt;
  if (is_python_ && is_one_of(last_name, {"map", "imap", "imap_unordered"}))
    return map(call.argument(1), function, call.span);
  if (!is_one_of(last_name, {"register", "submit", "addCleanup", "to_thread", "callback", "partial"}) || !is_python_)
    return std::nullopt;
  if (last_name == "partial" && function.is(Kind::kName)) {
    function.shared_items = Value::list(without_first(call).positional).shared_items;
    return function;
  }
  call_value(function, without_first(call));
  return Value();
}

// Code that we do not see gets hold of a value: it may call a function, and write to an open file.
void Evaluator::hand_over(const Value& value, std::string_view receiver, int depth) {
  budget_.spend();
  if (value.is(Kind::kFunction) && !std::exchange(value.function->is_callback, true)) {
    value.function->is_cleanup |= is_cleanup_name(receiver);
    pending_.push_back(value.function);
  } else if (value.is_writable && depth == 0) {
    write_to(process_, value, {}, value.span);
  } else if (depth < kMaxHandOverDepth && budget_.spent() <= allowance_) {
    for (const Value& item : value.items()) hand_over(item, receiver, depth + 1);
    if (!value.is(Kind::kObject)) return;
    for (const auto& [name, field] : value.scope->variables) hand_over(field, receiver, depth + 1);
  }
}

}  // namespace guard::embedded
