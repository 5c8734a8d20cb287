// The code's own functions and classes.

#include "base/scoped.h"
#include "base/strings.h"
#include "embedded/evaluator.h"
#include "embedded/library.h"
#include "embedded/typescript.h"

namespace guard::embedded {
namespace {

constexpr size_t kMaxCallDepth = 16;
constexpr int kMaxRecursion = 1;

bool is_setup_name(std::string_view name) {
  return is_one_of(name, {"__init__", "constructor", "__enter__"}) || to_lower(name).starts_with("setup");
}

// The last names of what the source calls.
std::set<std::string_view> called_names(const Source& source) {
  std::set<std::string_view> names;
  for (const Node& node : source.tree->root().descendants()) {
    if (node.field != "function") continue;
    const std::string_view callee = source.text_of(node.descendant_count == 0 ? node : node.descendants().back());
    names.insert(callee);
  }
  return names;
}

bool descends_from_itself(const Function& closure) {
  for (const Function* each = closure.maker; each != nullptr; each = each->maker) {
    if (each->node == closure.node) return true;
  }
  return false;
}

}  // namespace

bool is_cleanup_name(std::string_view name) {
  return name.starts_with("after") || to_lower(name).starts_with("teardown") ||
         is_one_of(name, {"on", "once", "register", "__exit__"});
}

Value Evaluator::make_function(const Node& node, Scope* owner) {
  const std::string_view name = text_of(node.child_in("name"));
  Function& function = functions_.emplace_back(Function{.source = source_,
                                                        .module = process_.module,
                                                        .node = &node,
                                                        .closure = scope_,
                                                        .owner = owner,
                                                        .name = name,
                                                        .maker = pending_function_,
                                                        .takes_self = owner != nullptr && is_python_,
                                                        .is_getter = node.child_of_kind("get") != nullptr,
                                                        .is_cleanup = is_cleanup_name(name)});
  if (process_.lowering.settings.is_scan) {
    pending_.push_back(&function);
  } else if (owner != nullptr) {
    owner->unused_methods.push_back(&function);
  }
  return {.kind = Kind::kFunction, .function = &function};
}

Value Evaluator::on_function(const Node& node) {
  Value function = make_function(node);
  if (node.kind.ends_with("_definition") || node.kind.ends_with("_declaration"))
    bind(node.child_in("name"), function, true);
  return function;
}

Value Evaluator::on_decorated(const Node& node) {
  const Node* definition = node.child_in("definition");
  if (definition == nullptr || definition->kind != "function_definition") return use_class(on_children(node)), Value();
  Function* function = evaluate(definition).function;
  decorate(*function, node);
  pending_.push_back(function);
  return {};
}

void Evaluator::decorate(Function& function, const Node& decorated) {
  function.is_decorated = true;
  for (const Node& decorator : decorated.children()) {
    if (decorator.kind != "decorator") continue;
    Value value = evaluate(&decorator);
    function.takes_self &= value.name != "staticmethod";
    function.is_getter |= is_one_of(value.name, {"property", "functools.cached_property"});
    if (!value.items().empty()) function.patches.push_back(std::move(value));
  }
}

Value Evaluator::on_export(const Node& node) {
  const Node* declaration = node.child_in("declaration");
  const size_t first_new = functions_.size();
  const Value value = declaration != nullptr && declaration->kind == "function_declaration"
                          ? look_up(text_of(declaration->child_in("name")))
                          : on_children(node);
  if (node.child_of_kind("default") != nullptr) bind_name("default", value, true);
  if (value.is(Kind::kFunction)) pending_.push_back(value.function);
  for (size_t at = first_new; at < functions_.size(); ++at) pending_.push_back(&functions_[at]);
  return {};
}

Value Evaluator::on_class(const Node& node) {
  const Node* bases = is_python_ ? node.child_in("superclasses") : node.child_of_kind("class_heritage");
  const Value base = evaluate(bases == nullptr ? nullptr : bases->first_named_child());
  size_t ancestors = 0;
  for (const Scope* each = base.scope; each != nullptr; each = each->parent) ++ancestors;
  Value type{.kind = Kind::kClass,
             .scope = new_scope(base.is(Kind::kClass) && ancestors < kMaxCallDepth ? base.scope : nullptr)};
  type.scope->is_shared = true;
  bind(node.child_in("name"), type, true);
  const Node* body = node.child_in("body");
  for (const Node* entry : body == nullptr ? std::vector<const Node*>() : body->named_children()) {
    const Node* definition = entry->kind == "decorated_definition" ? entry->child_in("definition") : entry;
    const Node* assignment = entry->child_of_kind("assignment");
    if (definition != nullptr && is_one_of(definition->kind, {"function_definition", "method_definition"})) {
      define_method(*entry, *definition, *type.scope);
    } else if (assignment != nullptr || entry->kind == "field_definition") {
      const Node& field = assignment != nullptr ? *assignment : *entry;
      const Value value = evaluate(field.child_in(is_python_ ? "right" : "value"));
      type.scope->field_order.emplace_back(text_of(field.child_in(is_python_ ? "left" : "property")));
      type.scope->variables[type.scope->field_order.back()] = value;
    } else {
      evaluate(entry);
    }
  }
  // A framework finds a class by its base or its name.
  if (bases != nullptr || node.kind == "class" || text_of(node.child_in("name")).starts_with("Test")) use_class(type);
  return type;
}

void Evaluator::define_method(const Node& entry, const Node& definition, Scope& type) {
  const Value method = make_function(definition, &type);
  if (&entry != &definition) decorate(*method.function, entry);
  // A setter has the name of its getter.
  Value& slot = type.variables[std::string(method.function->name)];
  if (!slot.is(Kind::kFunction) || !slot.function->is_getter) slot = method;
}

void Evaluator::use_class(const Value& type) {
  for (const Value& each : type.alternatives()) {
    if (!each.is(Kind::kClass)) continue;
    for (Function* method : std::exchange(each.scope->unused_methods, {})) pending_.push_back(method);
  }
}

Value Evaluator::instantiate(const Value& type, const Call& call) {
  use_class(type);
  Value object = Value::object(new_scope(type.scope));
  type.scope->instance = object.scope;
  object.scope->is_shared = true;
  const Value constructor = member(object, is_python_ ? "__init__" : "constructor");
  if (constructor.is(Kind::kFunction)) {
    call_value(constructor, call);
  } else {
    object.scope->variables.insert(call.keywords.begin(), call.keywords.end());
    const std::vector<std::string>& names = type.scope->field_order;
    for (size_t at = 0; is_python_ && at < std::min(names.size(), call.positional.size()); ++at) {
      object.scope->variables.emplace(names[at], type.scope->parent == nullptr ? call.positional[at] : Value());
    }
  }
  return object;
}

Value Evaluator::call_inherited(std::string_view name, const Call& call) {
  Scope* base = function_ != nullptr && function_->owner != nullptr ? function_->owner->parent : nullptr;
  Value method = base != nullptr ? base->field(name) : Value();
  method.scope = method.is(Kind::kFunction) ? self_ : method.scope;
  return call_value(method, call);
}

// Without a call, the arguments are unknown.
Value Evaluator::call_function(Function& function, Scope* self, const Call* call) {
  if (function.running > kMaxRecursion) return {};
  if (callers_.size() >= kMaxCallDepth) return pending_.push_back(&function), Value();
  if (!process_.is_worth_calling(function.node, call, function.running > 0)) return {};
  called_.insert(function.node);
  Values returned;
  const Scoped running(function.running, function.running + 1);
  callers_.push_back(scope_);
  const Scoped source(source_, function.source);
  const Scoped module(process_.module, function.module);
  const Scoped scope(scope_, new_scope(function.closure));
  const Scoped current(function_, &function);
  const Scoped object(self_, self);
  const Scoped collecting(returned_, &returned);
  const Scoped flow(flow_, Flow::kGoesOn);
  bind_parameters(function, self, call);
  const Node* body = function.node->child_in("body");
  Value result;
  run_patched(function.patches, [&] {
    interruptibly([&] {
      result = evaluate(body);
      return returned.size() > (flow_ == Flow::kGoesOn ? 0U : 1U);
    });
  });
  callers_.pop_back();
  if (body != nullptr && body->kind.ends_with("block")) {
    result = flow_ == Flow::kExited && returned.empty() ? Value{.kind = Kind::kExit} : Value::choice(returned);
    // It may also end without a `return`.
    if (flow_ == Flow::kGoesOn) result = result.doubted();
  }
  const bool runs_at_once = !function.is_decorated && function.node->child_of_kind("async") == nullptr &&
                            !contains(function.node->kind, "generator");
  return runs_at_once ? result : when_settled(std::move(result));
}

void Evaluator::bind_parameters(const Function& function, Scope* self, const Call* call) {
  const Value object = self == nullptr ? Value() : Value::object(self);
  if (!is_python_ && function.node->kind != "arrow_function") bind_name("this", object, true);
  const Node* list = function.node->child_in("parameters");
  std::vector<const Node*> parameters =
      list != nullptr ? list->named_children() : std::vector{function.node->child_in("parameter")};
  std::erase_if(parameters,
                [](auto* each) { return each == nullptr || each->is_error() || each->kind.ends_with("_separator"); });

  Call given = call != nullptr ? *call : Call();
  budget_.spend_on_bytes(parameters.size() * given.keywords.size());
  if (function.takes_self && (self != nullptr || call == nullptr))
    given.positional.insert(given.positional.begin(), object);
  for (size_t at = 0; at < parameters.size(); ++at) {
    const Node* parameter =
        parameters[at]->kind == "typed_parameter" ? parameters[at]->first_named_child() : parameters[at];
    const Node* fallback = parameter->child_in(is_python_ ? "value" : "right");
    const Node* target = fallback != nullptr ? parameter->first_named_child() : parameter;
    Value value;
    if (parameter->kind == "dictionary_splat_pattern") {
      value = Value::object(new_scope(nullptr));
      value.scope->variables.insert(given.keywords.begin(), given.keywords.end());
    } else if (parameter->kind == "list_splat_pattern" || parameter->kind == "rest_pattern") {
      if (call != nullptr) value = slice_of(Value::list(given.positional), static_cast<long long>(at), std::nullopt);
      given.positional.clear();
    } else if (const Value* argument = given.find(at, text_of(target))) {
      value = *argument;
    } else if (call == nullptr) {
      value = fixture_named(process_, text_of(target), source_->span_of(*target));
      if (fallback != nullptr) value = Value::choice({value, evaluate(fallback)});
    } else {
      value = evaluate(fallback).doubted_if(call->has_more);
    }
    bind(target, value, true);
    if (self != nullptr && is_parameter_property(*source_, *parameter)) set_field(*self, text_of(target), value);
  }
}

// Runs what may be called from outside. Callers go before the helpers that they call, which then get real arguments.
void Evaluator::run_pending() {
  if (pending_.empty()) return;
  const std::set<std::string_view> helpers = called_names(*source_);
  const auto turn_of = [&helpers](const Function* function) {
    return is_setup_name(function->name) ? 0 : function->is_cleanup ? 2 : helpers.contains(function->name) ? 3 : 1;
  };
  const Scoped conditional(process_.context.is_conditional, true);
  trusts_conditions_ = false;
  std::multimap<int, Function*> queue;
  std::set<const Function*> done;
  for (;;) {
    for (Function* function : std::exchange(pending_, {})) queue.emplace(turn_of(function), function);
    if (queue.empty()) return;
    Function& function = *queue.extract(queue.begin()).mapped();
    // Of an imported module, only what is used counts.
    if (function.module != nullptr && !function.is_callback) continue;
    // A callback is run again for each closure, but one that makes another of itself must end.
    const bool is_new_closure =
        function.is_callback && function.name.empty() && !process_.must_economize() && !descends_from_itself(function);
    if (!done.insert(&function).second || (called_.contains(function.node) && !is_new_closure)) continue;
    Scope* owner = function.owner;
    if (owner != nullptr && owner->instance == nullptr) owner->instance = new_scope(owner);
    const Scoped cwd(process_.context.cwd, process_.context.cwd);
    const Scoped running(pending_function_, &function);
    // What one test replaces is back for the next.
    const Scope replaced = replaced_;
    call_function(function, owner == nullptr ? nullptr : owner->instance, nullptr);
    if (!is_setup_name(function.name)) replaced_ = replaced;
  }
}

}  // namespace guard::embedded
