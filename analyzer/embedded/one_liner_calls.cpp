// Calls of functions and methods, and their arguments.

#include "embedded/library.h"
#include "embedded/one_liner.h"

namespace guard::embedded {
namespace {

// For our purposes, these give back their object: it or its elements are the same paths afterwards.
bool keeps_value(std::string_view method) {
  return is_one_of(method, {"to_s", "to_a", "to_path", "chomp", "strip", "freeze", "dup", "each", "sort", "uniq",
                            "compact", "select", "reject", "reverse", "getPathname", "getRealPath", "stringify"});
}

// Conditions are not evaluated here, so any line may be left out. A name most often stands for the one line of input.
Value maybe_printed(const Text& line) {
  if (find_hole(line.view()) != 0) return Value::of(line.doubted(Doubt::kSomeLinesOrNone));
  return Value::of(has_only_name_holes(line.view()) ? line : Output::unknown().printed.front());
}

}  // namespace

Value OneLiner::method(const Value& object, size_t first) {
  const std::string_view name = tokens()[at_++].text;
  const bool is_own_value = !object.is(Value::Kind::kName) && !object.is(Value::Kind::kUnknown);
  if (keeps_value(name)) {
    if (sees_attached({"("})) enclosed_arguments();
    return with_block(object, any_element({object}));
  }
  if (object.is(Value::Kind::kInert)) return arguments(first), object;
  if (object.is(Value::Kind::kPath) && is_one_of(name, {"join", "child", "children", "glob"})) {
    const std::string_view meant = name == "glob" ? name : name == "children" ? "iterdir" : "joinpath";
    return computed_method(process_, object, meant, arguments(first)).value_or(Value());
  }
  if (is_own_value && is_one_of(name, {"join", "split"})) {
    return computed_method(process_, object, name, arguments(first)).value_or(Value());
  }
  const bool has_name = object.is(Value::Kind::kName) && object.name.size() < kMaxNameBytes;
  const std::string_view owner = has_name                        ? object.name
                                 : object.is(Value::Kind::kPath) ? "path()"
                                                                 : hole_text(Hole::kUnknown);
  return call(cat(owner, '.', name), &object, first);
}

// Of whatever has this name, if it is a call at all.
Value OneLiner::call(const std::string& name, const Value* object, size_t first) {
  const bool is_known = process_.knows(name);
  if (const Function* own = object != nullptr && is_known ? nullptr : function_named(last_part(name))) {
    const Call given = arguments(first);
    return with_block(call_function(*own, &given), {});
  }
  if (is_one_of(name, {"print", "puts", "say", "echo", "printf", "sprintf"})) return formatted_or_printed(name, first);
  const Value elements = object != nullptr && object->is(Value::Kind::kList) ? any_element({*object}) : Value();
  // `Dir` and `Pathname` are called by themselves, but also hold other calls.
  const bool is_holder = object == nullptr && is(Language::kRuby) && sees({"."});
  const bool sees_string = at_ < end_ && tokens()[at_].kind != ScriptToken::Kind::kSign && !sees_name();
  if (is_holder || (!is_known && !sees_attached({"("}) && !(object != nullptr && sees_string)))
    return with_block(Value::named(name), elements);

  const std::string_view main_name = is_known ? process_.lowering.catalog.describe(source_.language, name).name : "";
  const bool is_equivalent = main_name != name && is_computed(main_name);
  Call given;
  if (is_equivalent && is(Language::kPerl) && sees_attached({"{"}) && sees_name(1)) {
    given.positional = {Value::of(Text(tokens()[at_ + 1].text))};
    at_ = std::min(at_ + 3, end_);
  } else {
    given = is_equivalent && sees_attached({"[", "{"}) ? enclosed_arguments() : arguments(first);
  }
  given.span = span_from(first);
  if (is_equivalent) {
    if (main_name == "tempfile.mkdtemp") given.positional.clear();
    const std::string folder = process_.context.cwd;
    Value result = computed_call(process_, main_name, given).value_or(Value());
    const size_t block = at_;
    with_block({}, any_element({result}));
    // A change of folder lasts only for the block that it is given.
    if (at_ > block && main_name == "os.chdir") process_.context.cwd = folder;
    return result;
  }
  if (given.positional.empty() && (object != nullptr || is(Language::kPerl))) {
    given.positional.push_back(object != nullptr ? *object : variable("$_"));
    given.positional.back().span = given.span;
  }
  if (!is_known && is(Language::kAwk)) return {};
  return with_block(library_call(process_, Value::named(name), given), elements);
}

Value OneLiner::formatted_or_printed(std::string_view name, size_t first) {
  Call given = arguments(first);
  if (name.ends_with("printf")) {
    given.positional = {percent_formatted(given.argument(0), Value::list(given.without_first().positional))};
    if (name == "sprintf") return given.positional.front();
  }
  const Value line =
      concatenate({concatenate(given.positional, Text(is(Language::kAwk) ? " " : "")), Value::of(Text("\n"))});
  if (is(Language::kAwk) && takes({"|"})) {
    process_.invoke("system", {given.span, {expression().value_or(Value())}, {{"input", line}}});
  } else if (!sees({">"})) {
    process_.print(for_each_combination({line}, [](const Values& settled) { return maybe_printed(settled[0].text); }));
  }
  return {};
}

// Runs the block that follows a Ruby call, if there is one.
Value OneLiner::with_block(const Value& result, const Value& elements) {
  if (is(Language::kRuby) && sees({"{", "do"}) && tokens().closer_of(at_) > at_) run_block(at_, elements);
  return result;
}

// In parentheses or, up to the end of the statement, without.
Call OneLiner::arguments(size_t first) {
  Call call = sees({"("}) ? enclosed_arguments() : sees({",", "+", ".", "->"}) ? Call() : arguments_until(end_, false);
  call.span = span_from(first);
  return call;
}

Call OneLiner::enclosed_arguments() {
  const size_t close = tokens().closer_of(at_++);
  Call call = arguments_until(close, true);
  at_ = std::min(close + 1, tokens().size());
  return call;
}

Call OneLiner::arguments_until(size_t end, bool is_enclosed) {
  const Budget::Level level(budget_);
  const Scoped limit(end_, std::min(end, tokens().size()));
  Call call;
  bool starts_argument = true;
  std::string keyword;
  while (is_enclosed ? at_ < end_ : !sees_end()) {
    if (takes({"\n"}) || (starts_argument && takes({"*"}))) continue;
    if (takes({","})) {
      starts_argument = true;
    } else if (starts_argument && (sees({"=>"}, 1) || (sees({":"}, 1) && tokens().touches_previous(at_ + 1)))) {
      keyword = tokens()[at_].text;
      at_ += 2;
    } else if (starts_argument && keyword.empty() && sees({"{"})) {
      for (auto& field : enclosed_arguments().keywords) call.keywords.push_back(std::move(field));
    } else {
      const std::optional<Value> value = expression();
      at_ += value ? 0 : 1;
      // What goes on after a value, such as an operator, makes it unknown.
      if (!std::exchange(starts_argument, false)) {
        if (call.keywords.empty() && !call.positional.empty()) call.positional.back() = {};
      } else if (!keyword.empty()) {
        call.keywords.emplace_back(std::exchange(keyword, ""), value.value_or(Value()));
      } else if (call.positional.size() <= Value::kMaxWeight) {
        call.positional.push_back(value.value_or(Value()));
      }
    }
  }
  return call;
}

}  // namespace guard::embedded
