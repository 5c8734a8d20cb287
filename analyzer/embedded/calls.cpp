// Finds out what a call calls.

#include "base/strings.h"
#include "embedded/evaluator.h"
#include "embedded/library.h"

namespace guard::embedded {

Value Evaluator::on_call(const Node& node) {
  std::string followed_by = std::exchange(followed_by_, {});
  const Node* callee = node.first_named_child();
  if (callee == nullptr) return {};
  if (callee->kind == "super") return call_inherited("constructor", read_arguments(node, {}));
  if (callee->kind != "attribute" && callee->kind != "member_expression") {
    const Value function = evaluate(callee);
    return call_value(function, read_arguments(node, std::move(followed_by)));
  }
  const Node* holder = callee->first_named_child();
  const Text method = member_key(*callee).as_text();
  if (holder != nullptr && holder->kind.starts_with("call")) {
    followed_by_ = cat('.', method.view(), followed_by).substr(0, kMaxNameBytes);
  }
  const Value object = evaluate(holder);
  const Call call = read_arguments(node, std::move(followed_by));
  if (text_of(holder) == "super" || (object.name == "super()" && is_python_))
    return call_inherited(method.view(), call);
  if (holder != nullptr && grow_list(*holder, object, method.view(), call)) return {};
  if (holder != nullptr) reorder_list(*holder, object, method.view());
  if (!object.is(Kind::kChoice)) return call_method(object, method.view(), call);
  Values results;
  for (const Value& each : object.items()) results.push_back(call_method(each, method.view(), call));
  return Value::choice(results);
}

Call Evaluator::read_arguments(const Node& node, std::string followed_by) {
  Call call{.span = source_->span_of(node), .followed_by = std::move(followed_by)};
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
    call.has_more |=
        is_spread(child) && std::ranges::any_of(call.positional, [](auto& each) { return each.is(Kind::kUnknown); });
    if (child.kind == "keyword_argument") {
      call.keywords.emplace_back(text_of(child.child_in("name")), evaluate(child.child_in("value")));
      call.keywords.back().second.span = source_->span_of(child);
    } else if (child.kind == "dictionary_splat") {
      const Value fields = evaluate(&child);
      call.has_more |= !fields.is(Kind::kObject) || fields.scope->is_shared;
      if (!fields.is(Kind::kObject)) continue;
      budget_.spend(fields.scope->variables.size());
      call.keywords.insert(call.keywords.end(), fields.scope->variables.begin(), fields.scope->variables.end());
    }
  }
  return call;
}

Value Evaluator::call_method(const Value& object, std::string_view name, const Call& call) {
  if (object.is(Kind::kInert)) return call_value(object, call);
  if (object.is(Kind::kObject)) {
    if (std::optional<Value> result = change_fields(object, name, call)) return std::move(*result);
  }
  if (!is_python_ && object.is_callable() && is_one_of(name, {"call", "apply", "bind"})) {
    if (name == "bind") return with_arguments(object, call.without_first());
    return call_value(object, name == "call" ? call.without_first() : Call{call.span, call.argument(1).elements()});
  }
  if (!call.positional.empty() && call.positional.front().is_callable() && !object.is(Kind::kObject)) {
    const Value& first = call.positional.front();
    if (name == "then") return when_settled(call_value(first, {call.span, {object}}));
    if (object.is(Kind::kList) && is_one_of(name, {"forEach", "map", "flatMap", "filter", "find", "some", "every"})) {
      const Value results = map(object, first, call.span);
      if (name == "find") return Value::choice(object.elements()).doubted();
      return name == "filter" ? Value::list(object.elements(), true) : name == "map" ? results : Value();
    }
  }
  budget_.spend(object.weight);
  if (std::optional<Value> result = computed_method(process_, object, name, call)) {
    return object.is_doubtful && !object.is(Kind::kObject) ? result->doubted() : std::move(*result);
  }
  return call_value(object.is(Kind::kList) ? Value() : member(object, name), call);
}

Value Evaluator::call_value(const Value& callee, const Call& call) {
  const Budget::Level level(budget_);
  if (callee.is(Kind::kChoice)) {
    Values results;
    for (const Value& each : callee.items()) results.push_back(call_value(each, call));
    return Value::choice(results);
  }
  if (callee.bound != nullptr) return call_bound(callee, call);
  if (callee.is(Kind::kFunction)) return call_function(*callee.function, callee.scope, &call);
  if (callee.is(Kind::kClass)) return instantiate(callee, call);
  if (callee.is(Kind::kInert)) return hand_over(call, ""), callee;
  return call_library(callee.is(Kind::kName) ? callee : Value::named(std::string(hole_text(Hole::kUnknown))), call);
}

Value Evaluator::call_library(const Value& callee, const Call& given) {
  const std::string_view name = callee.name;
  std::optional<Call> with_path;
  if (!callee.items().empty()) {
    with_path = given;
    with_path->positional.insert(with_path->positional.begin(), callee.items().front())->span = given.span;
  }
  const Call& call = with_path ? *with_path : given;
  if (name == "eval" || (is_python_ ? name == "exec" : name == "Function")) return run_code(call);
  if (is_python_ && name == "globals") doubt_variables();
  if (name == "getattr" || name == "Reflect.get") return member(call.argument(0), call.argument(1));
  if (std::optional<Value> made = make_collection(name, call)) return std::move(*made);
  if (std::optional<Value> mock = call_mock(callee, call)) return std::move(*mock);
  if (name == "Object.assign" && call.argument(0).is(Kind::kObject)) {
    return update_fields(*call.positional.front().scope, call.without_first()), call.argument(0);
  }
  if (is_one_of(name, {"sys.path.insert", "sys.path.append"}) && !call.positional.empty()) {
    return modules_.add_folder(process_.absolute(call.positional.back()).text.str()), Value();
  }
  if (is_one_of(name, {"require", "import", "importlib.import_module"})) {
    if (std::optional<Value> module = local_module(call.argument(0).text.view(), call.span)) return std::move(*module);
  }
  if (std::optional<Value> result = call_with_function(name, call)) return std::move(*result);
  if (std::optional<Value> result = computed_call(process_, name, call)) return std::move(*result);

  const std::string_view method = last_part(name);
  hand_over(given, method);
  if (name.starts_with("argparse.") && is_one_of(method, {"add_argument", "set_defaults", "parse_args"})) {
    return argparse_call(process_, options_, method, call);
  }
  return library_call(process_, callee, call);
}

}  // namespace guard::embedded
