// Methods of text, paths, lists and dictionaries whose result can be worked out.

#include <climits>

#include "base/strings.h"
#include "base/unicode.h"
#include "embedded/library.h"
#include "lower/placeholders.h"

namespace guard::embedded {
namespace {

using Kind = Value::Kind;
using Result = std::optional<Value>;

// Beyond this, a replacement could blow the text up.
constexpr size_t kMaxReplacementWork = size_t{1} << 24;

Value stripped(const Value& text, std::string_view method, const Call& call) {
  const std::string_view view = text.text.view();
  const std::string_view kept = trim(view, call.positional.empty() ? kWhitespace : call.positional.front().text.view());
  if (!call.positional.empty() && !call.positional.front().as_text().is_known()) return text.doubted();
  if (kept.empty()) return text.with_text({});
  const size_t begin = is_one_of(method, {"rstrip", "trimEnd"}) ? 0 : kept.data() - view.data();
  const size_t end = is_one_of(method, {"lstrip", "trimStart"}) ? view.size() : kept.data() + kept.size() - view.data();
  return text.with_text(text.text.substr(begin, end - begin));
}

Value replaced(const Value& text, const Call& call, bool only_first) {
  const Value old = call.argument(0);
  const Text replacement = call.argument(1).as_text();
  if (!old.is(Kind::kText) || !old.text.is_known() || text.text.size() * replacement.size() > kMaxReplacementWork)
    return {};
  const size_t found = text.text.view().find(old.text.view());
  const size_t end = only_first && found != std::string_view::npos ? found + old.text.size() : text.text.size();
  return text.with_text(
      with_placeholder(text.text.substr(0, end), old.text.view(), replacement).append(text.text.substr(end)));
}

Value has_affix(const Value& text, const Value& affix, bool at_start) {
  if (!affix.is(Kind::kText) || !text.text.is_known() || !affix.text.is_known() || text.is_glob || text.is_doubtful)
    return {};
  const std::string_view view = text.text.view();
  return Value::boolean(at_start ? view.starts_with(affix.text.view()) : view.ends_with(affix.text.view()));
}

Value joined(const Value& list, const Text& separator) {
  return concatenate(list.elements(), separator).doubted_if(list.is_sample);
}

Value sliced(const Value& value, const Call& call) {
  const std::optional<long long> begin = call.positional.empty() ? 0 : call.argument(0).as_integer();
  const std::optional<long long> end = call.argument(1).as_integer();
  if (begin && (end || call.positional.size() < 2)) return slice_of(value, *begin, end);
  return value.is(Kind::kList) ? Value::list(value.elements(), true) : Value();
}

// Unlike a split into lines, it gives the empty piece after a last separator.
Value split_fields(const Value& text, const Value* separator, size_t most_cuts = SIZE_MAX) {
  Value fields = split_text(text, separator, most_cuts);
  if (separator == nullptr || !separator->is(Kind::kText) || !fields.is(Kind::kList)) return fields;
  size_t covered = 0;
  for (const Value& field : fields.items()) covered += field.text.size() + separator->text.size();
  const bool ends_empty = covered == text.text.size() && text.text.is_certain() && !text.is_doubtful;
  return ends_empty ? appended(fields, text.with_text({})) : fields;
}

// It swaps its bounds, and counts none from the end.
Value substring(const Value& text, const Call& call) {
  const std::optional<long long> begin = call.argument(0).as_integer();
  const std::optional<long long> end = call.positional.size() < 2 ? LLONG_MAX : call.argument(1).as_integer();
  if (!begin || !end) return {};
  return slice_of(text, std::max(std::min(*begin, *end), 0LL), std::max({*begin, *end, 0LL}));
}

Value recased(const Value& text, const std::string& bytes, Span span) {
  return text.with_text(Text(bytes, span)).doubted_if(!is_ascii(bytes));
}

Value python_split(const Value& text, const Call& call, bool from_end) {
  const Value* given = call.find(1, "maxsplit");
  const std::optional<long long> most = given == nullptr ? -1 : given->as_integer();
  if (most && (!from_end || most == -1)) return split_fields(text, call.find(0, "sep"), *most);
  const Value parts = most == 1 ? partitioned(text, call.argument(0, "sep"), true) : Value();
  if (!parts.is(Kind::kList)) return {};
  return Value::list(parts.items()[1].text.empty() ? Values{text} : Values{parts.items()[0], parts.items()[2]});
}

Result text_method(const Process& process, const Value& text, std::string_view name, const Call& call) {
  const bool is_python = process.code.language == Language::kPython;
  const Value first = call.argument(0);
  if (is_one_of(name, {"decode", "toString", "read", "text", "valueOf"})) return text.with_text(text.text);
  if (name == "encode") return text.with_text(text.text).doubted();
  if (is_one_of(name, {"strip", "rstrip", "lstrip", "trim", "trimEnd", "trimStart"})) return stripped(text, name, call);
  if (name == "format") return brace_formatted(text, call);
  if (name == "join") return for_each_combination({first}, [&](auto& list) { return joined(list[0], text.text); });
  if (name == "concat") return concatenate({text, concatenate(call.positional)});
  if (name == "split" && !is_python) return split_fields(text, call.find(0)).doubted_if(call.positional.size() > 1);
  if (name == "split" || name == "rsplit") return python_split(text, call, name == "rsplit");
  if (name == "partition" || name == "rpartition") return partitioned(text, first, name == "rpartition");
  if (name == "substitute" || name == "safe_substitute") return dollar_formatted(text, call);
  if (name == "splitlines") {
    const Value newline = Value::of(Text("\n"));
    return split_text(text, &newline);
  }
  if (name == "replace" || name == "replaceAll") {
    const bool only_first = is_python ? call.argument(2).as_integer() == 1 : name == "replace";
    return replaced(text, call, only_first).doubted_if(!only_first && call.find(2, "count") != nullptr);
  }
  if (name == "removesuffix" && first.is(Kind::kText) && first.text.is_known()) {
    return text.with_text(text.text.substr(
        0, text.text.size() - (text.text.view().ends_with(first.text.view()) ? first.text.size() : 0)));
  }
  if (name == "removeprefix" && first.is(Kind::kText) && first.text.is_known()) {
    return text.with_text(text.text.substr(text.text.view().starts_with(first.text.view()) ? first.text.size() : 0));
  }
  if (is_one_of(name, {"zfill", "rjust", "ljust", "padStart", "padEnd", "title", "capitalize"})) {
    const auto is_name = [](const Value& part) {
      return !contains(part.text.view(), '/') && has_only_name_holes(part.as_text().view());
    };
    return is_name(text) && (call.positional.size() < 2 || is_name(call.positional[1])) ? some_name() : Value();
  }
  if (name == "slice") return sliced(text, call);
  if (name == "substring") return substring(text, call);
  if (name == "lower" || name == "toLowerCase") return recased(text, to_lower(text.text.view()), call.span);
  if (name == "upper" || name == "toUpperCase") return recased(text, to_upper(text.text.view()), call.span);
  if (name == "startswith" || name == "startsWith") return has_affix(text, first, true);
  if (name == "endswith" || name == "endsWith") return has_affix(text, first, false);
  return std::nullopt;
}

Result path_method(Process& process, const Value& path, std::string_view name, const Call& call) {
  const Value first = call.argument(0);
  if (name == "joinpath") return as_path(joined_path({path, joined_path(call.positional)}));
  if (name == "absolute") return process.absolute(path);
  if (name == "resolve") return process.absolute(path).doubted();
  if (name == "expanduser") return process.with_home_expanded(path);
  if (name == "as_posix") return concatenate({path});
  if (name == "with_name") return as_path(joined_path({parent_of(path), first}));
  if (name == "with_suffix") return path.with_text(without_suffix(path).text.append(first.as_text()));
  if (name == "iterdir" || name == "rglob") return Value::list({found_in(path)}, true);
  if (name == "glob") return matches_of(as_path(joined_path({path, first})));
  if (name == "walk") return walk_of(path);
  if (name == "read_text" || name == "read_bytes") return process.read_file(path, call.span);
  return is_one_of(name, {"exists", "is_dir", "is_file"}) ? Result(Value()) : std::nullopt;
}

Result list_method(const Value& list, std::string_view name, const Call& call) {
  if (name == "join") return joined(list, call.positional.empty() ? Text(",") : call.argument(0).as_text());
  if (name == "slice") return sliced(list, call);
  if (name == "includes") return has_argument(list, call.argument(0));
  if (is_one_of(name, {"copy", "values"})) return list;
  if (is_one_of(name, {"sort", "reverse", "toSorted", "toReversed"})) return reordered(list);
  if (is_one_of(name, {"pop", "popleft", "shift", "at"})) return Value::choice(list.elements()).doubted();
  if (name != "concat" && name != "flat") return std::nullopt;
  return Value::list(
      flattened(name == "flat" ? list.elements() : Values{list, Value::list(flattened(call.positional))}),
      list.is_sample);
}

Result dictionary_method(const Value& object, std::string_view name, const Call& call) {
  if (object.name != kMap && object.scope->find(name) != nullptr) return std::nullopt;
  if (name == "get" || name == "pop") {
    const std::string key = call.argument(0).as_text().str();
    if (has_hole(key)) {
      Values possible = {call.positional.size() > 1 ? call.positional[1]
                         : object.scope->is_shared  ? Value()
                                                    : Value::null()};
      for (const auto& [other, field] : object.scope->variables) possible.push_back(field);
      return Value::choice(possible).doubted();
    }
    return object.scope->find(key) != nullptr ? object.scope->field(key) : Value::choice({{}, call.argument(1)});
  }
  if (!is_one_of(name, {"keys", "values", "items", "entries"})) return std::nullopt;
  Values entries = object.entries();
  for (Value& entry : entries) {
    if (entry.is(Kind::kList) && is_one_of(name, {"keys", "values"}))
      entry = Value(entry.items()[name == "keys" ? 0 : 1]);
  }
  return Value::list(std::move(entries), true);
}

Result file_method(Process& process, const Value& file, std::string_view name, const Call& call) {
  if (name == "read" || name == "text") return process.read_file(file.items().front(), call.span);
  if (name == "readlines") return Value();
  if (name == "writelines")
    return write_to(process, file, concatenate(call.argument(0).elements()), call.span), Value();
  return is_one_of(name, {"close", "flush"}) ? Result(Value()) : std::nullopt;
}

}  // namespace

Result computed_method(Process& process, const Value& object, std::string_view name, const Call& call) {
  process.lowering.budget.spend_on_bytes(object.text.size());
  if (is_environment(object) && name == "get") return computed_call(process, "os.getenv", call);
  if (object.name == "open()" && !object.items().empty()) return file_method(process, object, name, call);
  if (object.is(Kind::kObject)) {
    process.lowering.budget.spend(object.scope->variables.size());
    return dictionary_method(object, name, call);
  }
  if (is_one_of(name, {"strftime", "isoformat", "timestamp", "getTime", "toISOString", "hexdigest"}))
    return some_name();
  if (object.is(Kind::kPath)) return path_method(process, object, name, call);
  if (object.is(Kind::kList)) return list_method(object, name, call);
  return object.is_textual() ? text_method(process, object, name, call) : std::nullopt;
}

}  // namespace guard::embedded
