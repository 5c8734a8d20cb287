// Functions that are passed to a library, which calls them.

#include "base/strings.h"
#include "embedded/evaluator.h"
#include "embedded/library.h"

namespace guard::embedded {
namespace {

// How deep into objects and lists a function is still found when they are handed to a library.
constexpr int kMaxHandOverDepth = 2;

Call joined(Call earlier, const Call& later) {
  earlier.span = later.span;
  for (Value& argument : earlier.positional) argument.span = later.span;
  earlier.positional.insert(earlier.positional.end(), later.positional.begin(), later.positional.end());
  earlier.keywords.insert(earlier.keywords.begin(), later.keywords.begin(), later.keywords.end());
  return earlier;
}

}  // namespace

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

Value Evaluator::with_arguments(Value function, const Call& call) {
  if (call.positional.empty() && call.keywords.empty()) return function;
  function.bound = process_.keep(function.bound == nullptr ? call : joined(*function.bound, call));
  return function;
}

Value Evaluator::call_bound(Value function, const Call& call) {
  const Call* earlier = std::exchange(function.bound, nullptr);
  budget_.spend(earlier->positional.size() + earlier->keywords.size());
  return call_value(function, joined(*earlier, call));
}

// Library functions for which it is known what they pass to the function that they are given.
std::optional<Value> Evaluator::call_with_function(std::string_view name, const Call& call) {
  if (call.positional.size() > 1 && call.positional.back().is(Kind::kFunction) && !is_python_) {
    if (!name.starts_with("fs.")) return std::nullopt;
    const std::optional<Value> result =
        computed_call(process_, name, {call.span, Values(call.positional.begin(), call.positional.end() - 1)});
    if (result) maybe([&] { call_value(call.positional.back(), {call.span, {{}, *result}}); });
    return result ? std::optional(Value()) : std::nullopt;
  }
  if (!is_python_) return std::nullopt;
  if (const Value* target = call.find(kByKeyword, "target");
      target != nullptr && call.find(kByKeyword, "args") != nullptr) {
    return call_value(*target, {call.span, call.argument(kByKeyword, "args").elements()}), Value();
  }
  if (name.ends_with(".run_in_executor")) return when_settled(call_value(call.argument(1), call.without_first(2)));
  const Value* function = call.find(0);
  if (function == nullptr || !function->is_callable()) return std::nullopt;
  const std::string_view method = last_part(name);
  if (method == "partial") return with_arguments(*function, call.without_first());
  if (call.positional.size() < 2) return std::nullopt;
  if (is_one_of(method, {"map", "imap", "imap_unordered"})) return map(call.argument(1), *function, call.span);
  if (!is_one_of(method, {"register", "submit", "addCleanup", "to_thread", "callback"})) return std::nullopt;
  return call_value(*function, call.without_first()), Value();
}

void Evaluator::hand_over(const Call& call, std::string_view receiver) {
  for (const Value& argument : call.positional) hand_over(argument, receiver);
  for (const auto& [keyword, argument] : call.keywords) hand_over(argument, receiver);
}

// Code that we do not see gets hold of a value: it may call a function, change an object and write to an open file.
void Evaluator::hand_over(const Value& value, std::string_view receiver, int depth) {
  budget_.spend();
  if (value.is(Kind::kObject)) value.scope->is_shared = true;
  if (value.bound != nullptr && depth == 0) {
    maybe([&] { call_bound(value, {value.bound->span}); });
  } else if (value.is(Kind::kFunction) && !std::exchange(value.function->is_callback, true)) {
    value.function->is_cleanup |= is_cleanup_name(receiver);
    pending_.push_back(value.function);
    if (!is_python_) return;
    const std::string_view code = value.function->source->text_of(*value.function->node);
    budget_.spend_on_bytes(code.size());
    has_waiting_writer_ |= contains(code, "global ") || contains(code, "nonlocal ");
  } else if (value.is_writable && depth == 0) {
    write_to(process_, value, {}, value.span);
  } else if (depth < kMaxHandOverDepth && !process_.must_economize()) {
    for (const Value& item : value.items()) hand_over(item, receiver, depth + 1);
    if (!value.is(Kind::kObject)) return;
    for (const auto& [name, field] : value.scope->variables) hand_over(field, receiver, depth + 1);
  }
}

}  // namespace guard::embedded
