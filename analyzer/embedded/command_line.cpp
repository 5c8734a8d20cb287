// What a script learns from its own arguments, so that one which deletes only under `--apply` passes without it.

#include "base/strings.h"
#include "embedded/library.h"

namespace guard::embedded {
namespace {

using Kind = Value::Kind;

bool is_all_known(const Value& arguments) {
  return arguments.name == kCommandLine &&
         std::all_of(arguments.items().begin(), arguments.items().end(),
                     [](const Value& word) { return word.text.is_known() && !word.is_glob; });
}

// An abbreviation, or a cluster of short options.
bool may_spell(std::string_view word, std::string_view flag) {
  if (word.starts_with("--")) return flag.starts_with(word.substr(0, word.find('=')));
  return word.starts_with('-') && flag.size() == 2 && contains(word, flag[1]);
}

Value value_when_absent(const Call& call, std::string_view action) {
  if (const Value* fallback = call.find(kByKeyword, "default")) return *fallback;
  return action == "store_true" || action == "store_false" ? Value::boolean(action == "store_false") : Value::null();
}

Value option_value(std::span<const Value> words, const Call& call) {
  const Value* given_action = call.find(kByKeyword, "action");
  const std::string action = given_action == nullptr ? "store" : given_action->text.str();
  if (!is_one_of(action, {"store", "store_true", "store_false"}) || call.find(kByKeyword, "nargs") != nullptr)
    return {};
  Value value = value_when_absent(call, action);
  for (size_t at = 0; at < words.size(); ++at) {
    const std::string_view word = words[at].text.view();
    for (const Value& spelling : call.positional) {
      const std::string_view flag = spelling.text.view();
      if (word == flag && action != "store") {
        value = Value::boolean(action == "store_true");
      } else if (word == flag && at + 1 < words.size()) {
        value = words[at + 1];
      } else if (word.starts_with(cat(flag, '='))) {
        value = Value::of(words[at].text.substr(flag.size() + 1));
      } else if (may_spell(word, flag)) {
        return {};
      }
    }
  }
  const Value* type = call.find(kByKeyword, "type");
  if (type == nullptr || type->name == "str" || !value.is_textual()) return value;
  return type->name == "pathlib.Path" ? as_path(value) : type->name == "int" ? some_name() : Value();
}

std::string destination_of(const Call& call) {
  if (const Value* given = call.find(kByKeyword, "dest")) return given->text.str();
  const auto is_long = [](const Value& flag) { return flag.text.view().starts_with("--"); };
  const auto found = std::find_if(call.positional.begin(), call.positional.end(), is_long);
  return replace_all(trim((found == call.positional.end() ? call.positional.front() : *found).text.view(), "-"), "-",
                     "_");
}

}  // namespace

Value has_argument(const Value& arguments, const Value& word) {
  if (!is_all_known(arguments) || !word.is(Kind::kText) || !word.text.is_known()) return {};
  const auto is_word = [&word](const Value& each) { return each.text == word.text; };
  return Value::boolean(std::any_of(arguments.items().begin(), arguments.items().end(), is_word));
}

Value argparse_call(Process& process, Scope& options, std::string_view method, const Call& call) {
  const Value arguments = process.arguments({});
  process.lowering.budget.spend(arguments.weight * (1 + call.positional.size()));
  if (!is_all_known(arguments)) return {};
  if (method == "set_defaults") {
    for (const auto& [name, value] : call.keywords) options.add_possible(name, Value::choice({value, {}}));
  } else if (method == "add_argument") {
    if (call.argument(0).text.view().starts_with('-'))
      options.add_possible(destination_of(call), option_value(arguments.items(), call));
  } else if (call.keywords.empty() && (call.positional.empty() || call.positional.front().is(Kind::kNull))) {
    return Value::object(&options);
  }
  return {};
}

}  // namespace guard::embedded
