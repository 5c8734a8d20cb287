// Expands `$name` and `${...}`.

#include "base/strings.h"
#include "lower/escapes.h"
#include "shell/expansion.h"
#include "shell/interpreter.h"
#include "shell/string_operators.h"

namespace guard::shell {
namespace {

constexpr std::string_view kNumbers =
    "$ ! ? - RANDOM SRANDOM BASHPID PPID UID EUID SECONDS LINENO EPOCHSECONDS HOSTNAME";

bool are_certain(const std::vector<Text>& texts) { return std::ranges::all_of(texts, &Text::is_certain); }

}  // namespace

const Value& Expansion::read(std::string_view name) {
  const Variable& variable = shell_.store.get(state, name);
  const Value& value = choices.pick_value(variable);
  if (variable.count > 1) {
    shell_.store.set(state, name, {.values = {&value}, .is_exported = variable.is_exported});
    has_guessed |= name != kCwd;
  }
  if (name == kCwd) return value;
  follows_failure |= value.follows_failure;
  names_read.push_back(shell_.store.kept(name));
  for (const Text& element : value.elements) shell_.lowering.budget.spend_on_bytes(element.footprint());
  const auto may_be_unset = [](const Text& element) { return element.is_only(Hole::kUnset); };
  if (!state.rejects_unset || std::ranges::none_of(value.elements, may_be_unset)) return value;
  Value filled = value;
  std::ranges::replace_if(filled.elements, may_be_unset, Text(Hole::kUnknown));
  return shell_.store.kept(std::move(filled));
}

std::string Expansion::read_cwd() {
  const Value& cwd = read(kCwd);
  follows_failure |= cwd.follows_failure;
  return cwd.scalar().str();
}

Text Expansion::key_of(const Text& subscript, bool is_associative) {
  if (is_associative) return subscript;
  forget_assigned(subscript.view());
  const std::optional<long long> index = number_of(subscript.view());
  return index ? Text(std::to_string(*index)) : Text(Hole::kName);
}

std::optional<long long> Expansion::number_of(std::string_view term) {
  term = trim(term);
  const Text text = is_variable_name(term) ? read(term).scalar() : Text(term);
  return text.is_doubtful() ? std::nullopt : plain_number(text.view());
}

// `joiner` is set to `@` or `*` for a whole list.
std::vector<Text> Expansion::look_up(std::string_view name, const Node* subscript, Span from,
                                     std::string_view& joiner) {
  if (name == "@" || name == "*") {
    joiner = name == "@" ? "@" : "*";
    return read(kPositional).elements;
  }
  if (name == "#") {
    const Value& arguments = read(kPositional);
    const bool is_counted = are_certain(arguments.elements);
    names_read.emplace_back("#");
    return {is_counted ? Text(std::to_string(arguments.elements.size()), from) : Text(Hole::kName, from)};
  }
  if (name == "0" || name == "BASH_SOURCE") return {read("0").scalar()};
  if (name == "PWD") return {Text(read_cwd(), from)};
  if (const auto position = parse_integer(name)) return elements_at(read(kPositional), Text(cat(*position - 1)));
  if (shell_.store.find(state, name) == nullptr) {
    if (name == "IFS") return {field_separators()};
    if (has_part(kNumbers, ' ', name)) return {Text(Hole::kName, from)};
    if (!is_variable_name(name) || name == "_" || name.starts_with("BASH_")) return {Text(Hole::kUnknown, from)};
  }

  const Value& value = read(shell_.target_of(name, *this));
  const std::string_view written = subscript == nullptr ? "" : shell_.source().text_of(*subscript);
  if (written == "@" || written == "*") {
    joiner = written;
    return value.elements;
  }
  if (subscript == nullptr && value.is_plain() && value.elements.size() < 2) return value.elements;
  const Text key = subscript == nullptr ? Text("0") : key_of(text_of(subscript), value.is_associative);
  std::vector<Text> possible = elements_at(value, key);
  const size_t count = possible.size() + (may_lack(value, key) ? 1 : 0);
  if (count < 2) return possible;
  if (count > kMaxAlternatives) return {Text(Hole::kUnknown, from)};
  has_guessed = true;
  const size_t picked = choices.pick(count);
  follows_failure |= picked == possible.size();
  return picked < possible.size() ? std::vector{possible[picked]} : std::vector<Text>();
}

// For `-`, `=`, `?` and `+`, with or without a colon.
bool Expansion::takes_operand(std::string_view name, std::string_view operation, std::vector<Text>& elements) {
  bool is_missing = elements.empty() || (operation.front() == ':' && elements.size() == 1 && elements[0].empty());
  const bool may_be_unset = elements.size() == 1 && elements[0].is_only(Hole::kUnset);
  if (may_be_unset || (!is_missing && operation.front() == ':' && elements.size() == 1 && may_be_empty(elements[0]))) {
    is_missing = operation.back() != '?' && choices.pick(2) == 1;
    has_guessed |= operation.back() != '?';
    if (may_be_unset) elements[0] = Text(Hole::kUnknown, elements[0].origin(0, kHoleSize));
    if (!is_missing && may_be_unset && contains("=?", operation.back())) shell_.note_filled(state, name);
  }
  return is_missing != (operation.back() == '+');
}

void Expansion::add_operand(const Node* operand, bool is_quoted, Pieces& pieces) {
  if (operand == nullptr) return;
  if (!is_quoted) {
    for (Piece& piece : pieces_of(operand)) {
      if (piece.kind == Piece::Kind::kLiteral) piece.kind = Piece::Kind::kExpanded;
      pieces.push_back(std::move(piece));
    }
    return;
  }
  for (const WordPart& part : parts_of(shell_.source(), *operand)) {
    if (part.node != nullptr) add_node(*part.node, true, pieces);
    pieces.push_back({unescape(part.text, "$`\"\\}"), Piece::Kind::kQuoted});
  }
}

void Expansion::transform(const Node& node, std::string_view operation, bool is_list, std::vector<Text>& elements) {
  Budget& budget = shell_.lowering.budget;
  const Node* operand_node = node.child_in("operand");
  const Text operand = contains("#%/", operation.front()) ? pattern_of(operand_node) : text_of(operand_node);
  const Text replacement = text_of(node.child_in("replacement"));
  const Text unknown(Hole::kUnknown, shell_.source().span_of(node));
  if (operation == ":" && is_list) {
    const bool counts_name = node.child_in("index") == nullptr;
    if (counts_name) elements.insert(elements.begin(), read("0").scalar());
    const std::optional<Slice> slice = read_slice(operand.view(), elements.size());
    const auto first = elements.begin() + static_cast<ptrdiff_t>(slice ? slice->begin : 0);
    elements = slice && !Value{elements}.is_open_ended()
                   ? std::vector(first, first + static_cast<ptrdiff_t>(slice->count))
                   : std::vector{unknown};
    return;
  }
  for (Text& element : elements) {
    if (contains("#%", operation.front())) {
      element = remove_affix(element, operation, operand, budget);
    } else if (operation.front() == '/') {
      element = replace_pattern(element, operation, operand, replacement, budget);
    } else if (contains("^,", operation.front()) && operand.empty()) {
      element = change_case(element, operation);
    } else if (operation == "@" && operand.view() == "Q") {
      element = quoted_for_shell(element);
    } else {
      const bool is_cut = operation == ":" && element.is_known();
      const std::optional<Slice> slice = is_cut ? read_slice(operand.view(), element.size()) : std::nullopt;
      element = slice ? element.substr(slice->begin, slice->count) : unknown;
    }
  }
}

void Expansion::add_elements(const std::vector<Text>& elements, std::string_view joiner, bool is_quoted,
                             Pieces& pieces) {
  has_list_ |= joiner == "@";
  for (const Text& element : elements) {
    if (&element != elements.data()) {
      pieces.push_back(is_quoted && joiner == "*" ? Piece{field_separators().substr(0, 1), Piece::Kind::kQuoted}
                                                  : Piece{Text(), Piece::Kind::kBreak});
    }
    pieces.push_back({element, is_quoted ? Piece::Kind::kQuoted : Piece::Kind::kExpanded});
  }
}

void Expansion::add_parameter(const Node& node, bool is_quoted, Pieces& pieces) {
  const Source& source = shell_.source();
  const Span span = source.span_of(node);
  const Node* name_node = node.kind == "expansion" ? nullptr : node.first_named_child();
  const Node* index = nullptr;
  const Node* operand = nullptr;
  std::string_view prefix;
  std::string_view operation;
  for (const Node& child : node.children()) {
    if (child.field == "name") name_node = &child;
    if (child.field == "index") index = &child;
    if (child.field == "operand") operand = &child;
    if (child.field == "prefix") prefix = source.text_of(child);
    if (child.field == "operator") operation = source.text_of(child);
  }
  if (name_node == nullptr || (operand != nullptr && operation.empty())) {
    text_of(operand);
    return add_elements({Text(Hole::kUnknown, span)}, "", is_quoted, pieces);
  }

  std::string name = replace_all(source.text_of(*name_node), "\\\n", "");
  std::string_view joiner;
  std::vector<Text> elements = look_up(name, index, span, joiner);
  if (prefix == "#") {
    // One element at an unknown key stands for any number of them.
    const bool is_known =
        are_certain(elements) && (index == nullptr || are_certain(read(shell_.target_of(name, *this)).keys));
    const size_t size = !joiner.empty() ? elements.size() : elements.empty() ? 0 : elements[0].size();
    return add_elements({is_known ? Text(std::to_string(size), span) : Text(Hole::kName, span)}, "", is_quoted, pieces);
  }
  if (prefix == "!" && index != nullptr && !joiner.empty()) {
    elements = keys_of(read(shell_.target_of(name, *this)));
  } else if (prefix == "!") {
    const bool is_indirect = joiner.empty() && elements.size() == 1 && elements[0].is_known() && operation != "*";
    if (is_indirect) name = elements[0].str();
    elements = is_indirect ? look_up(name, nullptr, span, joiner) : std::vector{Text(Hole::kUnknown, span)};
  }

  const bool has_default = !operation.empty() && contains("-=?+", operation.back());
  if (!has_default) {
    has_exited |= state.rejects_unset && elements.empty() && joiner.empty() && !state.is_opaque && follows_failure;
    if (!operation.empty()) transform(node, operation, !joiner.empty(), elements);
  } else if (!takes_operand(name, operation, elements)) {
    if (operation.back() == '+') elements.clear();
  } else if (operation.back() == '=') {
    elements = {text_of(operand)};
    if (is_variable_name(name)) shell_.store.assign(state, name, elements[0]);
  } else {
    add_operand(operand, is_quoted, pieces);
    has_exited |= operation.back() == '?';
    return;
  }
  add_elements(elements, joiner, is_quoted, pieces);
}

}  // namespace guard::shell
