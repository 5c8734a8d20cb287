// Gives values to variables and to the elements of arrays.

#include "base/strings.h"
#include "shell/interpreter.h"

namespace guard::shell {
namespace {

// The items of `(a b)`, `([key]=a)` or, for an associative array, `(key a)`.
std::vector<Element> elements_of(const Source& source, const Node& array, bool is_associative, Expansion& expansion) {
  std::vector<Element> elements;
  std::optional<Text> pending_key;
  for (const Node* item : array.named_children()) {
    const std::string_view written = source.text_of(*item);
    if (written.starts_with('[') && contains(written, "]=")) {
      const Text text = expansion.text_of(item);
      const size_t end = std::min(text.view().find("]="), text.size());
      elements.push_back({expansion.key_of(text.substr(1, end - 1), is_associative), text.substr(end + 2)});
      continue;
    }
    std::vector<Word> words;
    expansion.add_words(*item, words);
    for (const Word& word : words) {
      if (!is_associative || pending_key) {
        elements.push_back({std::exchange(pending_key, std::nullopt), as_item(word)});
      } else {
        pending_key = word.text;
      }
    }
  }
  if (pending_key) elements.push_back({pending_key, pending_key->is_known() ? Text() : Text(Hole::kUnknown)});
  return elements;
}

}  // namespace

std::string Interpreter::assigned_name(const Node& assignment) const {
  const Node* name = assignment.child_in("name");
  if (name != nullptr && name->kind == "subscript") name = name->child_in("name");
  return name == nullptr ? "_" : replace_all(source_->text_of(*name), "\\\n", "");
}

void Interpreter::assign(const Node& assignment, Expansion& expansion) {
  const std::string name = assigned_name(assignment);
  const Node* value_node = assignment.child_in("value");
  const Node* subscript = assignment.child_of_kind("subscript");
  const bool appends = assignment.child_of_kind("+=") != nullptr;
  const bool is_array = value_node != nullptr && value_node->kind == "array";
  if (!is_array && !appends && subscript == nullptr) {
    return set_variable(expansion, name, Value::of(expansion.text_of(value_node)));
  }
  const std::string target = target_of(name, expansion);
  const bool is_associative = store.get(expansion.state, target).first().is_associative;
  if (is_array) {
    const std::vector<Element> added = elements_of(*source_, *value_node, is_associative, expansion);
    if (appends) return change_array(expansion, target, [&](Value& array) { put_elements(array, added); });
    Value array{.is_associative = is_associative};
    put_elements(array, added);
    return set_variable(expansion, name, std::move(array));
  }

  const Text text = expansion.text_of(value_node);
  const Text key = subscript == nullptr
                       ? Text("0")
                       : expansion.key_of(expansion.text_of(subscript->child_in("index")), is_associative);
  const auto put = [&](Value& array) {
    std::vector<Text> before = appends ? elements_at(array, key) : std::vector<Text>();
    Text start = before.size() > 1 ? Text(Hole::kUnknown) : before.empty() ? Text() : std::move(before[0]);
    put_elements(array, {{key, start.append(text)}});
    array.follows_failure |= expansion.follows_failure;
  };
  subscript == nullptr ? store.change(expansion.state, target, put) : change_array(expansion, target, put);
}

// Each value that the variable may have is changed, which saves a pass over the command for each.
void Interpreter::change_array(Expansion& expansion, std::string_view name, const std::function<void(Value&)>& edit) {
  store.change(expansion.state, name, [&](Value& array) {
    // No array is inherited.
    if (array.is_plain() && array.scalar().is_only(Hole::kUnset)) array = {};
    array.follows_failure |= expansion.follows_failure;
    edit(array);
  });
}

// `read`, `printf -v` and `unset` take an element as `name[key]`, in which the key is not yet expanded.
bool Interpreter::change_element(Expansion& expansion, std::string_view word, const std::optional<Text>& text) {
  const size_t open = word.ends_with(']') ? word.find('[') : std::string_view::npos;
  if (open == std::string_view::npos) return false;
  const std::string target = target_of(word.substr(0, open), expansion);
  const std::string_view written = word.substr(open + 1, word.size() - open - 2);
  const Text key =
      expansion.key_of(written.find_first_of("$`'\"") == std::string_view::npos ? Text(written) : Text(Hole::kUnknown),
                       store.get(expansion.state, target).first().is_associative);
  change_array(expansion, target, [&](Value& array) {
    text ? put_elements(array, {{key, *text}}) : remove_element(array, key);
  });
  return true;
}

void Interpreter::set_variable(Expansion& expansion, std::string_view name, Value value) {
  if (name.ends_with(']') && change_element(expansion, name, value.scalar())) return;
  value.follows_failure = expansion.follows_failure;
  const std::string target = target_of(name, expansion);
  store.assign(expansion.state, target, std::move(value));
}

}  // namespace guard::shell
