// Statements, blocks, loops and functions.

#include "embedded/library.h"
#include "embedded/one_liner.h"
#include "embedded/without_grammar.h"

namespace guard::embedded {

void lower_one_liner(Process& process) {
  // Only awk does nothing but what is read here.
  if (process.code.language != Language::kAwk) process.note_opaque(process.code.origin);
  OneLiner(process, process.lowering.add_source(process.code)).lower();
}

OneLiner::OneLiner(Process& process, const Source& source)
    : process_(process),
      budget_(process.lowering.budget),
      source_(source),
      program_(source.text.view(), source.language),
      end_(program_.size()),
      variables_(budget_) {
  process.allow_for(program_.size());
  for (const auto& [start, function] : program_.functions) functions_.emplace(program_[function.name].text, &function);
}

void OneLiner::lower() {
  const Value arguments = process_.arguments(is(Language::kPhp) ? Values{some_name()} : Values());
  variables_.set(is(Language::kPhp) ? "$argv" : is(Language::kPerl) ? "@ARGV" : "ARGV", arguments);
  run_until(program_.end_of_program());
  run_uncalled_functions();
}

// Gives the value of the last expression.
Value OneLiner::run_until(size_t end) {
  const Scoped limit(end_, std::min(end, tokens().size()));
  Value last;
  while (at_ < end_) {
    if (const auto defined = tokens().functions.find(at_);
        defined != tokens().functions.end() && tokens_ == &program_) {
      at_ = defined->second.end + 1;
      continue;
    }
    if (is(Language::kPerl) && tokens().starts_statement(at_)) bind_trailing_loop();
    const bool starts_statement = tokens().starts_statement(at_) || tokens().is(at_ - 1, {"|", "return"});
    std::optional<Value> value = expression();
    if (value) last = starts_statement ? std::move(*value) : Value();
    at_ += value ? 0 : 1;
  }
  return last;
}

// A Ruby block's first parameter is given `element`.
Value OneLiner::run_block(size_t open, const Value& element) {
  const size_t close = tokens().closer_of(open);
  Value last;
  at_ = open + 1;
  variables_.in_block([&] {
    if (tokens().is(open, {"for"})) bind_loop();
    if (is(Language::kRuby) && takes({"|"})) {
      for (const size_t first = at_; at_ < close && !takes({"|"}); ++at_) {
        if (sees_name()) variables_.declare(tokens()[at_].text, at_ == first ? element : Value());
      }
    }
    last = run_until(close);
  });
  at_ = std::min(close + 1, tokens().size());
  return last;
}

// In Perl's `STATEMENT for LIST`, the list is read first.
void OneLiner::bind_trailing_loop() {
  const size_t loop = tokens().find_in_statement(at_, {"for", "foreach", "while", "{"});
  if (loop == at_ || !tokens().is(loop, {"for", "foreach", "while"})) return;
  const Scoped ahead(at_, loop + 1);
  const Values items = arguments_until(end_, false).positional;
  if (!tokens().is(loop, {"while"}) || (!items.empty() && items.front().is_sample))
    variables_.set("$_", any_element(items));
}

// After `for`, `foreach` or Perl's `while`: the loop's variable stands for any element.
void OneLiner::bind_loop() {
  const bool is_while = tokens().is(at_ - 1, {"while"});
  if (is(Language::kPhp)) {
    if (!takes({"("})) return;
    const Value list = expression().value_or(Value());
    if (!takes({"as"})) return;
    if (sees({"=>"}, 1)) variables_.set(tokens()[std::exchange(at_, at_ + 2)].text, {});
    if (sees_name()) variables_.set(tokens()[at_++].text, any_element({list}));
    return;
  }
  takes({"my", "our"});
  const std::string_view name = sees_name() && !is_while ? tokens()[at_++].text : "$_";
  if (is(Language::kPerl) ? !sees({"("}) : !takes({"in"})) return;
  const Value list = expression().value_or(Value());
  if (!is_while || list.is_sample) variables_.set(name, list.is(Value::Kind::kList) ? any_element({list}) : list);
}

// Perl's `map`, `grep` and `find` take code first, which runs on the list that comes after it.
Value OneLiner::run_over_list(std::string_view name) {
  const size_t close = sees({"("}) ? tokens().closer_of(at_++) : 0;
  const size_t code = at_;
  const size_t code_end =
      sees({"{"}) ? tokens().closer_of(at_) + 1 : tokens().find_in_statement(at_, {",", "map", "grep", "find"});
  at_ = std::min(code_end, end_);
  const Values items = arguments_until(close > 0 ? close : end_, close > 0).positional;
  const Value given = any_element(items);
  const Value element =
      name == "find" ? for_each_combination({given}, [](const Values& each) { return found_in(each[0]); }) : given;
  const size_t after = close > 0 ? std::min(close + 1, end_) : at_;
  at_ = code;
  variables_.in_block([&] {
    variables_.declare("$_", element);
    variables_.declare("$File::Find::name", element);
    run_until(code_end);
  });
  at_ = after;
  return name == "grep" ? Value::list({element}, true) : Value();
}

// Null also where two share the name.
const OneLiner::Function* OneLiner::function_named(std::string_view name) const {
  const auto [first, end] = functions_.equal_range(name);
  return first != end && std::next(first) == end ? first->second : nullptr;
}

// Without a call, the arguments are unknown.
Value OneLiner::call_function(const Function& function, const Call* call) {
  if (running_.contains(&function) || !process_.is_worth_calling(&function, call)) return {};
  called_.insert(&function);
  running_.insert(&function);
  Values returned;
  const Scoped collecting(returned_, &returned);
  const Scoped outline(tokens_, &program_);
  const Scoped offset(offset_, 0);
  const Scoped position(at_, function.name + 1);
  const Scoped limit(end_, function.body);
  variables_.in_block([&] {
    variables_.declare("@_", call == nullptr ? Value() : Value::list(flattened(call->positional)));
    for (size_t index = 0; at_ < end_;) {
      const ScriptToken& token = tokens()[at_++];
      index += static_cast<size_t>(token.is({","}));
      const bool has_sigil = token.text.starts_with('$') || token.text.starts_with('@');
      if (token.kind != ScriptToken::Kind::kName || (!has_sigil && !is(Language::kRuby) && !is(Language::kAwk)))
        continue;
      const bool takes_rest = tokens().is(at_ - 2, {"*", "."}) || token.text.starts_with('@');
      const Value fallback = takes({"=", ":"}) ? expression().value_or(Value()) : Value();
      Value value = call == nullptr ? Value::choice({{}, fallback}) : fallback;
      if (const Value* given = call == nullptr ? nullptr : call->find(index, token.text)) {
        value = takes_rest ? Value::list(call->without_first(index).positional) : *given;
      }
      variables_.declare(token.text, std::move(value));
    }
    at_ = function.body + 1;
    returned.push_back(run_until(function.end));
  });
  running_.erase(&function);
  return Value::choice(returned);
}

// A function that is named anywhere else, or is part of a class, may be called in ways that are not seen here.
void OneLiner::run_uncalled_functions() {
  if (called_.size() == functions_.size()) return;
  std::multiset<std::string_view> mentions;
  for (size_t at = 0; at < program_.size(); ++at) {
    const std::string_view name = program_[at].text.substr(program_[at].text.rfind(':') + 1);
    if (functions_.contains(name) && mentions.count(name) < 2) mentions.insert(name);
  }
  for (const auto& [start, function] : program_.functions) {
    const std::string_view name = program_[function.name].text;
    const bool may_run =
        process_.lowering.settings.is_scan || function.is_nested || mentions.count(name) != 1 || name == to_upper(name);
    if (may_run && !called_.contains(&function)) call_function(function, nullptr);
  }
}

}  // namespace guard::embedded
