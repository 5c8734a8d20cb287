// The values of words and simple expressions.

#include "base/strings.h"
#include "embedded/library.h"
#include "embedded/scanner.h"
#include "embedded/windows_shell.h"

namespace guard::embedded::windows {

std::string name_in(std::string_view written) {
  std::string name = to_lower(trim(written.substr(0, kMaxNameBytes), "@"));
  for (const std::string_view scope : {"env:", "script:", "global:"})
    name.erase(0, name.starts_with(scope) ? scope.size() : 0);
  return name;
}

Value Shell::value_of(const Term& term) {
  const Span span = span_in(source_, term.written);
  if (!is_cmd_ && term.written.starts_with('@') && term.only(Part::Kind::kText) != nullptr &&
      !contains(term.written, '\n')) {
    return variable(name_in(term.written));
  }
  Values pieces;
  for (size_t at = 0; at < term.parts.size(); ++at) {
    const Part& part = term.parts[at];
    const bool is_static = part.kind == Part::Kind::kText && part.text.starts_with('[') && contains(part.text, "]::");
    const bool is_called = at + 1 < term.parts.size() && term.parts[at + 1].kind == Part::Kind::kGroup;
    if (part.kind == Part::Kind::kMember || is_static) {
      if (is_static || pieces.empty()) pieces.push_back(Value::unassigned());
      pieces.back() = member(pieces.back(), part.text, is_called ? &term.parts[++at] : nullptr, span);
    } else {
      if (pieces.size() > 1) {
        const Value latest = std::move(pieces.back());
        pieces.pop_back();
        add_part(pieces, latest);
      }
      pieces.push_back(value_of(part));
      if (pieces.size() == 2 && !pieces.front().is(Value::Kind::kChoice))
        pieces.front() = concatenate({pieces.front()});
    }
  }
  Value value = pieces.size() == 1 ? std::move(pieces.front()) : concatenate(pieces);
  value.span = span;
  return value;
}

Value Shell::value_of(const Part& part) {
  if (part.kind == Part::Kind::kText) return Value::of(text_in(source_, part.text));
  if (part.kind == Part::Kind::kVariable) return variable(name_in(part.text));
  if (part.kind == Part::Kind::kTable) {
    Scope& fields = tables_.emplace_back();
    for (const Command& entry : part.commands) {
      const Terms terms = entry.terms;
      if (terms.size() > 2)
        fields.variables[name_in(trim(terms[0].written, "'\""))] = run_statement(terms.subspan(2), false);
    }
    return Value::object(&fields);
  }
  if (part.kind == Part::Kind::kGroup && !is_cmd_) return run(part.commands);
  Value output;
  variables_.in_block([&] {
    if (piped_) variables_.declare("_", any_element({*piped_}));
    output = run(part.commands);
  });
  return output;
}

// Words that commas join are one list.
Values Shell::values_of(Terms terms) {
  Values values;
  for (size_t at = 0; at < terms.size();) {
    Values items = {value_of(terms[at++])};
    while (at < terms.size() && terms[at].follows_comma) items.push_back(value_of(terms[at++]));
    const Span span = items.front().span;
    values.emplace_back(items.size() == 1 ? std::move(items.front()) : Value::list(flattened(items))).span = span;
  }
  return values;
}

Values Shell::arguments_in(const Part& group) {
  const Budget::Level level(budget_);
  Values arguments;
  for (const Command& line : group.commands) {
    const Terms terms = line.terms;
    for (size_t at = 0, begin = 0; at < terms.size(); ++at) {
      if (!is_cmd_ && at + 1 < terms.size() && !terms[at + 1].follows_comma) continue;
      arguments.push_back(expression(terms.subspan(begin, at + 1 - begin)));
      begin = at + 1;
    }
  }
  return arguments;
}

// Of the operators, only `+` is followed.
Value Shell::expression(Terms terms) {
  const Values values = values_of(terms);
  if (values.size() == 1) return values.front();
  Values parts;
  for (size_t at = 0; at < values.size(); at += 2) {
    if (at > 0 && values[at - 1].text.view() != "+") return {};
    add_part(parts, values[at]);
  }
  return values.size() % 2 == 0 ? Value() : concatenate(parts);
}

// `[IO.File]::Delete` is the call `io.file.delete`, and a method of an item, such as `.Delete`, is `item.delete`.
Value Shell::member(const Value& object, std::string_view name, const Part* arguments, Span span) {
  const std::string lower = name_in(name);
  if (is_one_of(lower, {"fullname", "path", "content", "tostring", "trim", "guid"})) return object;
  if (object.is(Value::Kind::kObject)) return object.scope->field(lower);
  if (lower == "name") return base_name_of(object);
  if (arguments == nullptr) return {};
  Call call{span, arguments_in(*arguments)};
  const bool is_static = lower.starts_with('[');
  if (!is_static) call.positional.insert(call.positional.begin(), object);
  const std::string full_name =
      is_static ? replace_all(replace_all(lower, "[system.", "["), "]::", ".").substr(1) : cat("item.", lower);
  const Catalog::Description found = process_.lowering.catalog.describe(source_.language, full_name);
  return found.program == nullptr ? Value() : call_described(found, std::move(call));
}

Value Shell::variable(std::string_view name) {
  if (const Value* value = variables_.find(name == "psitem" ? "_" : name)) return *value;
  if (is_one_of(name, {"true", "false"})) return Value::boolean(name == "true");
  if (is_one_of(name, {"pid", "random"})) return some_name();
  if (is_one_of(name, {"temp", "tmp"})) return process_.temp_folder();
  if (is_one_of(name, {"pwd", "cd"})) return Value::of(Text(process_.context.cwd));
  if (name == "psscriptroot") return parent_of(process_.script_path());
  return is_one_of(name, {"home", "userprofile"}) ? Value::of(process_.variable("HOME").as_text()) : Value();
}

}  // namespace guard::embedded::windows
