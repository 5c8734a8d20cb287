// Cmdlets, built-ins and programs, and the binding of their arguments.

#include "base/strings.h"
#include "catalog/compiled.h"
#include "embedded/library.h"
#include "embedded/scanner.h"
#include "embedded/windows_shell.h"
#include "lower/placeholders.h"

namespace guard::embedded::windows {
namespace {

struct Parameter {
  std::string name;
  bool takes_value = false;
  bool is_described = false;
};

// PowerShell takes any prefix of a parameter's name. Any parameter of the code's own functions may take a value.
Parameter parameter_for(const compiled::Program* description, std::string_view written) {
  if (description == nullptr) return {std::string(written), true};
  for (const flatbuffers::String* option : each(description->options())) {
    if (!contains(view(option), cat(" --", written))) continue;
    const std::vector<std::string_view> parts = split(view(option), " ");
    return {std::string(trim(parts[1], "-")), static_cast<compiled::Arity>(parts[0][0] - '0') != compiled::Arity::None,
            true};
  }
  return {std::string(written)};
}

// What Get-ChildItem lists.
Value listing(const Value& path, const Call& call) {
  return for_each_combination({any_element({path})}, [&](const Values& settled) {
    const Value& each = settled.front();
    const bool is_named_pattern = each.is_glob && call.find(kByKeyword, "recurse") == nullptr;
    return is_named_pattern ? each : found_in(each.is_glob ? parent_of(each) : each);
  });
}

}  // namespace

Value Shell::run_command(Terms terms) {
  const Span span{source_.id, span_in(source_, terms.front().written).begin,
                  span_in(source_, terms.back().written).end};
  Values words = values_of(terms);
  std::string name = name_in(words.front().as_text().view());
  if (name == hole_text(Hole::kUnknown)) return {};
  // cmd needs no space before a switch, as in `rd/s/q`.
  if (const size_t slash = name.find('/');
      is_cmd_ && slash != std::string::npos && process_.knows(name.substr(0, slash))) {
    words.insert(words.begin() + 1, Value::of(Text(name.substr(slash))));
    name.resize(slash);
  }
  const auto function = functions_.find(name);
  const Catalog::Description found = process_.lowering.catalog.describe(source_.language, name);
  if (function == functions_.end() && found.program == nullptr) {
    words.front().text = Text(replace_all(name, "\\", "/"), words.front().span);
    const Scoped input(process_.context.input,
                       piped_ ? std::make_shared<Stream>(Stream{.text = piped_->as_text()}) : process_.context.input);
    return any_line(process_.start(words, span));
  }
  words.erase(words.begin());
  Call call = bound(function == functions_.end() ? found.program : nullptr, words);
  call.span = span;
  return function == functions_.end() ? call_described(found, std::move(call)) : call_function(function->second, &call);
}

Value Shell::call_described(const Catalog::Description& description, Call call) {
  const std::string_view name = description.name;
  if (name == "where-object") return piped_.value_or(Value());
  if (name == "foreach-object") return call.argument(0);
  if (const Value* path = call.find(kByKeyword, "path")) call.positional.insert(call.positional.begin(), *path);
  if (const Value* child = call.find(kByKeyword, "childpath")) call.positional.push_back(*child);
  if (call.positional.empty() && piped_) call.positional = {*piped_};
  if (description.program->runs() == nullptr && description.program->requests() == nullptr) {
    for (Value& argument : call.positional) argument = as_unix_path(argument);
  }
  if (name == "push-location") {
    folders_.push_back(process_.context.cwd);
    return process_.change_directory(call.argument(0)), Value();
  }
  if (name == "pop-location" && !folders_.empty()) {
    process_.context.cwd = std::move(folders_.back());
    return folders_.pop_back(), Value();
  }
  if (name == "get-childitem") return listing(call.positional.empty() ? Value::of(Text(".")) : call.argument(0), call);
  if (std::optional<Value> result = computed_call(process_, name, call)) return std::move(*result);
  return any_line(process_.invoke(name, call));
}

Call Shell::bound(const compiled::Program* description, const Values& words) {
  Call call;
  const auto is_parameter = [](const Value& word) { return word.text.size() > 1 && word.text.view().starts_with('-'); };
  for (size_t at = 0; at < words.size(); ++at) {
    const std::string word = to_lower(words[at].text.view());
    if (is_cmd_ && word.size() > 1 && word.starts_with('/') &&
        (word.size() == 2 || contains("/:", word[2]) || parameter_for(description, word.substr(1)).is_described)) {
      for (const std::string_view flag : split(word, "/")) call.keywords.emplace_back(flag, Value::boolean(true));
    } else if (!is_cmd_ && is_parameter(words[at])) {
      const Parameter parameter = parameter_for(description, std::string_view(word).substr(1, word.find(':') - 1));
      const bool has_value = parameter.takes_value && at + 1 < words.size() && !is_parameter(words[at + 1]);
      call.keywords.emplace_back(parameter.name, has_value ? words[++at] : Value::boolean(!word.ends_with(":false")));
    } else if (words[at].is(Value::Kind::kObject)) {
      budget_.spend(words[at].scope->variables.size());
      for (const auto& [key, value] : words[at].scope->variables)
        call.keywords.emplace_back(parameter_for(description, key).name, value);
    } else {
      call.positional.push_back(words[at]);
    }
  }
  return call;
}

// In the form that the path judgment knows: `C:\Users\x` is /Users/x.
Value Shell::as_unix_path(const Value& value) const {
  Values paths;
  for (const Value& each : value.is(Value::Kind::kList) ? value.items() : value.alternatives()) {
    if (!each.is(Value::Kind::kText)) {
      paths.push_back(each.is(Value::Kind::kChoice) ? as_unix_path(each) : each);
      continue;
    }
    Text text = with_placeholder(each.text, "\\", Text("/"));
    if (text.size() > 1 && text.view()[1] == ':') text = text.size() == 2 ? Text("/") : text.substr(2);
    paths.push_back(process_.with_home_expanded(Value::of(std::move(text))));
    paths.back().is_glob = has_wildcard(paths.back().text.view());
  }
  Value path = value.is(Value::Kind::kList) ? Value::list(std::move(paths)) : Value::choice(paths);
  path.span = value.span;
  return path;
}

}  // namespace guard::embedded::windows
