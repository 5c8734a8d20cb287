// Strings, lists and objects as they are written.

#include "base/strings.h"
#include "base/unicode.h"
#include "embedded/evaluator.h"
#include "embedded/library.h"
#include "lower/escapes.h"

namespace guard::embedded {
namespace {

Text decode_escape(const Text& escape, bool is_python) {
  const std::string_view body = escape.view().substr(1);
  if (body.empty() || body[0] == '\n' || body[0] == '\r') return {};
  if (body.starts_with("u{")) {
    const std::string bytes = encode_utf8(parse_integer(trim(body, "u{}"), 16).value_or(0));
    return Text(has_hole(bytes) ? "?" : bytes, escape.origin(0, escape.size()));
  }
  return is_python || contains("bfnrtvxu01234567", body[0]) ? decode_escapes(escape) : escape.substr(1);
}

// The commonest escapes take a short cut, since a script that edits files may hold hundreds.
void append_escape(Text& text, const Source& source, const Node& escape) {
  const std::string_view body = source.text_of(escape).substr(1);
  if (is_one_of(body, {"n", "\\", "'", "\""})) {
    text.append(body == "n" ? "\n" : body, source.span_of(escape));
  } else {
    text.append(decode_escape(source.slice(escape), source.language == Language::kPython));
  }
}

// `{x:>3}` and `{x=}`
bool is_reformatted(const Node& interpolation) {
  return interpolation.child_of_kind("format_specifier") != nullptr || interpolation.child_of_kind("=") != nullptr;
}

}  // namespace

Value Evaluator::on_literal(const Node& node) {
  if (node.kind == "regex") return Value::inert();
  return Value::of(source_->slice(node),
                   is_one_of(node.kind, {"none", "null", "undefined"}) ? Kind::kNull : Kind::kLiteral);
}

Value Evaluator::on_string(const Node& node) { return string_value(node, false); }

// A tagged template quotes the values put into it, whether it is for a shell or for SQL.
Value Evaluator::string_value(const Node& node, bool quotes_values) {
  if (node.descendant_count == 0) return {};
  const Node& opening = node.descendants().front();
  const bool is_raw = is_python_ && text_of(&opening).find_first_of("rR") != std::string_view::npos;
  Values parts = {Value::of(Text())};
  uint32_t copied = opening.end;
  const auto copy_up_to = [&](const Node& piece) {
    if (piece.begin > copied) parts.back().text.append(source_->slice({.begin = copied, .end = piece.begin}));
    copied = piece.end;
  };
  for (const Node& child : node.children()) {
    if (child.kind == "interpolation" || child.kind == "template_substitution") {
      copy_up_to(child);
      Value value = evaluate(child.first_named_child());
      value.span = source_->span_of(child);
      const bool is_quoted = quotes_values || text_of(child.child_of_kind("type_conversion")) == "!r";
      budget_.spend_on_bytes(value.text.size());
      if (is_python_ && is_reformatted(child)) value = value.doubted();
      add_part(parts, is_quoted ? shell_words(value) : value);
      add_part(parts, Value::of(Text()));
      continue;
    }
    for (const Node& piece : std::span(&child, child.descendant_count + 1)) {
      if (piece.kind == "escape_interpolation") {
        copy_up_to(piece);
        parts.back().text.append(source_->slice(piece).substr(1));
      } else if (piece.kind == "escape_sequence" && !is_raw) {
        copy_up_to(piece);
        append_escape(parts.back().text, *source_, piece);
      }
    }
  }
  const Node& closing = node.descendants().back();
  // Python's scanner counts the backslashes that end a raw string as a part of its closing quote.
  const size_t backslashes = std::min(text_of(&closing).find_first_not_of('\\'), text_of(&closing).size());
  copy_up_to({.begin = closing.begin + static_cast<uint32_t>(backslashes)});
  // Bytes are equal to no text.
  parts.back().is_doubtful |= is_python_ && text_of(&opening).find_first_of("bB") != std::string_view::npos;
  const bool is_whole = parts.size() == 1 && parts.front().text.size() <= kMaxCommandBytes;
  return is_whole ? std::move(parts.front()) : concatenate(parts);
}

Value Evaluator::on_adjacent_strings(const Node& node) {
  Values parts;
  for (const Node* part : node.named_children()) add_part(parts, evaluate(part));
  return concatenate(parts);
}

Value Evaluator::on_list(const Node& node) {
  Values items;
  add_items(node, items);
  return Value::list(std::move(items));
}

void Evaluator::add_items(const Node& node, Values& items) {
  for (const Node* child : node.named_children()) {
    if (child->kind == "keyword_argument" || child->kind == "dictionary_splat" || child->kind == "line_continuation")
      continue;
    Value value = evaluate(child);
    // A list that is longer is unknown anyway.
    if (child->is_error() || (items.size() > Value::kMaxWeight && !contains(node.kind, "argument"))) continue;
    const auto add = [&](Value& item) { items.emplace_back(std::move(item)).span = source_->span_of(*child); };
    if (!is_spread(*child)) {
      add(value);
    } else if (!value.is(Kind::kList) || !value.items().empty()) {
      for (Value& item : value.elements()) add(item);
    }
  }
  budget_.spend(items.size());
}

Value Evaluator::key_of(const Node* node) {
  if (node == nullptr || !node->kind.ends_with("property_identifier")) return evaluate(node);
  return Value::of(source_->slice(*node));
}

Value Evaluator::on_object(const Node& node) {
  Scope* fields = new_scope(nullptr);
  const auto set = [fields](const Value& key, Value value) {
    const Text name = key.as_text();
    if (!name.is_known()) return fields->add_possible(name.str(), value);
    fields->variables[name.str()] = std::move(value);
  };
  for (const Node* entry : node.named_children()) {
    if (entry->kind == "pair") {
      const Value key = key_of(entry->child_in("key"));
      set(key, evaluate(entry->child_in("value")));
    } else if (entry->kind == "method_definition") {
      set(key_of(entry->child_in("name")), make_function(*entry));
    } else if (entry->kind == "shorthand_property_identifier") {
      set(key_of(entry), evaluate(entry));
    } else if (const Value other = evaluate(entry); other.is(Kind::kObject)) {
      budget_.spend(other.scope->variables.size());
      fields->is_shared |= other.scope->is_shared;
      for (const auto& [key, field] : other.scope->variables) fields->variables[key] = field;
    } else {
      set({}, {});
      fields->is_shared = true;
    }
  }
  return Value::object(fields);
}

}  // namespace guard::embedded
