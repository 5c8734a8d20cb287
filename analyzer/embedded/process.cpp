#include "embedded/process.h"

#include "base/strings.h"
#include "catalog/index_keys.h"
#include "lower/placeholders.h"
#include "match/path_patterns.h"

namespace guard::embedded {
namespace {

using Kind = Value::Kind;

constexpr size_t kSpareSteps = 150'000;
constexpr size_t kStepsPerNode = 2;
constexpr int kMaxJsonDepth = 4;
constexpr size_t kMaxJsonBytes = 4096;

// Where a value goes in an invocation.
struct Slot {
  std::string option;
  int position = kNone;
  bool is_in_list = false;
};

// A call's arguments, with lists flattened and the fields of objects as options.
struct FlatArguments {
  void add(const Value& value, Slot slot, Span span) {
    if (value.is(Kind::kFunction)) return;
    slot.is_in_list = value.is(Kind::kList);
    for (const Value& item : slot.is_in_list ? value.items() : std::span(&value, 1)) {
      values.push_back(item);
      values.back().span = span;
      slots.push_back(slot);
    }
  }

  Values values;
  std::vector<Slot> slots;
};

// The variables of an `env` argument.
std::vector<Assignment> assignments_of(const Value& environment) {
  std::vector<Assignment> assignments;
  for (const auto& [name, value] : environment.scope->variables) {
    if (is_variable_name(name)) assignments.push_back({name, value.as_text()});
  }
  return assignments;
}

void add_text(const Value& value, std::string& text) {
  if (value.is_textual()) text.append(value.text.view()).push_back('\0');
  for (const Value& item : value.items()) add_text(item, text);
}

bool has_choice(const Values& values) {
  return std::any_of(values.begin(), values.end(), [](const Value& value) { return value.is(Kind::kChoice); });
}

Word word_of(const Value& value) {
  const bool is_structure = value.is(Kind::kObject) || value.is(Kind::kList);
  return {.text = is_structure ? as_json(value) : value.as_text(), .span = value.span, .is_glob = value.is_glob};
}

}  // namespace

Text as_json(const Value& value, int depth) {
  if (value.is(Kind::kLiteral) || value.is(Kind::kNull)) return Text(to_lower(value.text.view()));
  if (value.is_textual()) {
    const Text escaped = with_placeholder(with_placeholder(value.text, "\\", Text("\\\\")), "\"", Text("\\\""));
    return Text("\"").append(with_placeholder(escaped, "\n", Text("\\n"))).append("\"");
  }
  const bool is_list = value.is(Kind::kList);
  if (depth > kMaxJsonDepth || (!is_list && !value.is(Kind::kObject))) return Text(Hole::kUnknown);
  Text json(is_list ? "[" : "{");
  const auto add = [&](std::string_view label, const Value& item) {
    json.append(json.size() > 1 ? "," : "").append(label).append(as_json(item, depth + 1));
    return json.size() < kMaxJsonBytes;
  };
  const bool is_whole =
      is_list ? std::all_of(value.items().begin(), value.items().end(), [&](auto& item) { return add("", item); })
              : std::all_of(value.scope->variables.begin(), value.scope->variables.end(),
                            [&](auto& field) { return add(cat('"', field.first, "\":"), field.second); });
  return json.append(is_whole ? "" : hole_text(Hole::kUnknown)).append(is_list ? "]" : "}");
}

bool Process::knows(std::string_view name) const {
  const std::vector<std::string_view> patterns = lowering.catalog.names_for(name_key(code.language, name));
  return std::any_of(patterns.begin(), patterns.end(), [name](auto pattern) { return glob_matches(pattern, name); });
}

Value Process::invoke(std::string_view name, const Call& call) {
  const bool is_known = knows(name);
  if (!is_known) note_opaque(call.span);
  if (!is_known && !lowering.settings.parses_everything) return {};
  may_print_more_ = true;
  Values arguments = call.positional;
  for (const auto& [keyword, value] : call.keywords) arguments.push_back(value);
  const bool is_guess = has_choice(arguments);
  return for_each_combination(arguments,
                              [&](const Values& settled) { return invoke_settled(name, call, settled, is_guess); });
}

Value Process::invoke_settled(std::string_view name, const Call& call, const Values& arguments, bool is_guess) {
  // No library deletes or runs null; it is what a variable holds before it is given its real value.
  if (!call.positional.empty() && arguments.front().is(Kind::kNull)) return {};
  FlatArguments flat;
  for (size_t at = 0; at < arguments.size(); ++at) {
    const Value& argument = arguments[at];
    if (at >= call.positional.size()) {
      flat.add(argument, {.option = call.keywords[at - call.positional.size()].first}, argument.span);
      continue;
    }
    flat.add(argument, {.position = static_cast<int>(at)}, argument.span);
    if (!argument.is(Kind::kObject)) continue;
    for (const auto& [key, field] : argument.scope->variables) flat.add(field, {.option = key}, argument.span);
  }
  if (!call.followed_by.empty()) flat.add(Value::of(Text(call.followed_by)), {.option = "followed-by"}, call.span);
  if (!call.positional.empty() && arguments.front().is(Kind::kName)) {
    flat.add(Value::of(Text(arguments.front().name)), {.option = "given"}, call.span);
  }
  lowering.budget.spend(flat.values.size());

  return for_each_combination(flat.values, [&](const Values& values) {
    Invocation invocation{
        .language = code.language, .argv = {{Text(name, call.span), call.span}}, .context = context, .span = call.span};
    if (is_guess || has_choice(flat.values)) invocation.context.guesses.add(Guess::kPossibleValue);
    for (size_t at = 0; at < values.size(); ++at) {
      if (values[at].is(Kind::kNull) || values[at].is(Kind::kUnassigned)) continue;
      const Slot& slot = flat.slots[at];
      if (slot.option == "env" && values[at].is(Kind::kObject)) invocation.assignments = assignments_of(values[at]);
      Word word = word_of(values[at]);
      lowering.budget.spend_on_bytes(word.text.size());
      word.position = slot.position;
      word.is_in_list = slot.is_in_list;
      if (slot.position == kNone) {
        invocation.arguments.options.push_back({.name = "--" + slot.option, .value = std::move(word)});
      } else {
        invocation.argv.push_back(std::move(word));
      }
    }
    return lower(std::move(invocation));
  });
}

Value Process::start(const Values& argv, Span span) {
  may_print_more_ = true;
  FlatArguments flat;
  for (const Value& argument : argv) flat.add(argument, {}, argument.span);
  return for_each_combination(flat.values, [&](const Values& values) {
    Invocation invocation{.context = context, .span = span};
    for (const Value& value : values) {
      if (!value.is(Kind::kNull)) invocation.argv.push_back(word_of(value));
    }
    return lower(std::move(invocation));
  });
}

Value Process::lower(Invocation invocation) {
  Values printed;
  for (const Text& text :
       lowering.invoke(std::move(invocation), AssignedEnvironment(environment_, assignments_)).printed) {
    printed.push_back(Value::of(text.as_a_whole()));
  }
  return Value::choice(printed);
}

void Process::allow_for(size_t nodes) { allowance_ = lowering.budget.spent() + kSpareSteps + kStepsPerNode * nodes; }

bool Process::must_economize() {
  if (lowering.budget.spent() <= allowance_) return false;
  note_opaque(code.origin);
  return true;
}

bool Process::is_worth_calling(const void* function, const Call* call, bool is_recursive) {
  if (!is_recursive && !must_economize()) return true;
  std::string text;
  if (call != nullptr) {
    for (const Value& argument : call->positional) add_text(argument, text);
    for (const auto& [keyword, argument] : call->keywords) add_text(argument, text);
  }
  lowering.budget.spend_on_bytes(text.size());
  return calls_.emplace(function, std::hash<std::string>()(text)).second;
}

Value Process::variable(std::string_view name) const {
  if (has_hole(name)) return {};
  if (name == "PWD") return Value::of(Text(context.cwd));
  Values values;
  for (const Text& text : AssignedEnvironment(environment_, assignments_).lookup(name)) {
    // Unlike the shell, these languages do not read a missing variable as empty text.
    values.push_back(Value::of(with_placeholder(text, hole_text(Hole::kUnset), Text(Hole::kUnknown))));
  }
  return values.empty() ? Value::null() : Value::choice(values);
}

void Process::set_variable(std::string name, const Value& value) {
  std::erase_if(assignments_, [&name](const Assignment& each) { return each.name == name; });
  lowering.budget.spend(assignments_.size());
  assignments_.push_back({std::move(name), value.as_text()});
}

Value Process::temp_folder() const {
  const Value own = variable("TMPDIR");
  return own.is(Kind::kText) && own.text.view().starts_with('/') ? own : Value::of(Text("/tmp"));
}

Value Process::script_path() const {
  if (module != nullptr) return Value::of(Text(module->path));
  if (code.name.empty()) return Value::of(Text(Hole::kUnknown).append("/").append(Text(Hole::kName)));
  return Value::of(Text(absolute_path(code.context.cwd, code.name.view())));
}

Value Process::absolute(const Value& path) const {
  const Text text = path.as_text();
  const std::string whole = absolute_path(context.cwd, text.view());
  return path.with_text(whole == text.view() ? text : Text(whole, text.origin(0, text.size())));
}

Value Process::with_home_expanded(const Value& path) const {
  const Text text = path.as_text();
  if (text.view() != "~" && !text.view().starts_with("~/")) return path;
  return path.with_text(variable("HOME").as_text().append(text.substr(1)));
}

Value Process::arguments(Values leading) const {
  if (has_changed_arguments || (lowering.settings.is_scan && code.arguments.empty())) return {};
  for (const Word& word : code.arguments) {
    if (word.view() == hole_text(Hole::kUnknown) && code.arguments.size() == 1) return {};
    leading.push_back({.kind = Kind::kText, .is_glob = word.is_glob, .text = word.text});
  }
  Value list = Value::list(std::move(leading));
  if (list.is(Kind::kList)) list.name = kCommandLine;
  return list;
}

Value Process::input() const {
  if (!context.input) return {};
  lowering.budget.spend_on_bytes(context.input->text.size());
  return Value::of(context.input->text.as_a_whole());
}

Value Process::read_file(const Value& path, Span from) {
  if (path.text.view() == "/dev/stdin" || path.as_integer() == 0) return input();
  return Value::of(lowering.files.content(absolute(path).text.view(), from, context).as_a_whole()).doubted();
}

void Process::change_directory(const Value& path) {
  lowering.budget.spend_on_bytes(context.cwd.size());
  context.cwd = changed_directory(context.cwd, path.as_text().view());
}

void Process::print(const Value& text) {
  for (const Value& each : text.alternatives()) {
    if (printed_.size() < kMaxCommandBytes) printed_.append(each.as_text());
  }
  may_print_more_ |= printed_.size() >= kMaxCommandBytes;
}

const Call* Process::keep(Call call) {
  lowering.budget.spend(call.positional.size() + call.keywords.size());
  return &kept_.emplace_front(std::move(call));
}

void Process::note_opaque(Span span) {
  if (!std::exchange(is_opaque_, true)) lowering.analysis.opaque.push_back(span);
  may_print_more_ = true;
}

Output Process::output() const {
  Text printed = printed_;
  if (may_print_more_ || printed.empty()) {
    printed.append(printed.empty() || printed.view().ends_with('\n') ? "" : "\n");
    printed.append(Output::unknown(code.origin).printed.front());
  }
  return {{std::move(printed)}};
}

}  // namespace guard::embedded
