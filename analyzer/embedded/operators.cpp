// Members, indexes and operators.

#include "base/strings.h"
#include "embedded/evaluator.h"
#include "embedded/library.h"

namespace guard::embedded {
namespace {

using Kind = Value::Kind;

Value field_of(const Value& object, const Value& key) {
  if (!key.as_text().is_known()) {
    Values fields;
    for (const auto& [name, field] : object.scope->variables) fields.push_back(field);
    return Value::choice(fields).doubted();
  }
  // A record's fields have numbers too.
  const Scope* type = object.scope->parent;
  const auto index = static_cast<size_t>(key.as_integer().value_or(-1));
  const bool is_numbered = type != nullptr && index < type->field_order.size();
  Value field = object.scope->field(is_numbered ? type->field_order[index] : key.text.view());
  if (field.is(Kind::kFunction)) field.scope = object.scope;
  return field;
}

// Unknown unless both are known whole numbers.
Value ordered(std::string_view operation, const Value& left, const Value& right) {
  const std::optional<long long> a = left.as_integer();
  const std::optional<long long> b = right.as_integer();
  if (!a || !b || left.is_doubtful || right.is_doubtful) return {};
  return Value::boolean(contains(operation, *a < *b ? '<' : *a > *b ? '>' : '='));
}

// A `null` that nobody wrote stands for something that is missing.
bool is_undefined(const Value& null) {
  return null.text.view() == "undefined" || null.text.origin(0, null.text.size()).empty();
}

Value compared(std::string_view operation, const Value& left, const Value& right) {
  const auto is_plain = [](const Value& value) {
    return !value.is_doubtful && !value.is_glob &&
           (value.is(Kind::kNull) || (value.is(Kind::kText) && value.text.is_known()));
  };
  const auto is_decided = [&](const Value& a, const Value& b) {
    return is_plain(a) && (is_plain(b) || b.is(Kind::kObject));
  };
  if (!is_decided(left, right) && !is_decided(right, left)) return {};
  const bool is_strict = operation == "===" || operation == "!==";
  const bool is_equal =
      left.kind == right.kind &&
      (left.is(Kind::kNull) ? !is_strict || is_undefined(left) == is_undefined(right) : left.text == right.text);
  return Value::boolean(is_equal == is_one_of(operation, {"==", "===", "is"}));
}

Value added(const Value& left, const Value& right) {
  if (left.is(Kind::kList) || right.is(Kind::kList)) {
    const auto as_list = [](const Value& side) { return side.is(Kind::kList) ? side : Value::list({Value()}); };
    return appended(as_list(left), as_list(right));
  }
  if (left.is(Kind::kNull)) return left;
  if (left.is(Kind::kLiteral) && right.is(Kind::kLiteral)) return some_name();
  return left.is_textual() || right.is_textual() ? concatenate({left, right}) : Value();
}

}  // namespace

Value Evaluator::member_key(const Node& node) {
  if (const Node* name = node.child_in("attribute")) return Value::of(source_->slice(*name));
  if (const Node* name = node.child_in("property")) return key_of(name);
  return evaluate(node.child_in(is_python_ ? "subscript" : "index"));
}

Value Evaluator::on_member(const Node& node) {
  const Value object = evaluate(node.first_named_child());
  if (const Node* slice = node.child_of_kind("slice")) return sliced(object, *slice);
  const Value key = member_key(node);
  // In Python, `row["name"]` is data, not an attribute.
  if (node.kind == "subscript" &&
      (object.is(Kind::kUnknown) || (object.is(Kind::kName) && !is_environment(object) &&
                                     !object.name.ends_with("__dict__") && object.name != "sys.modules"))) {
    return object.is(Kind::kName) && object.name.size() < kMaxNameBytes ? Value::named(object.name + ".__getitem__()")
                                                                        : Value();
  }
  return member(object, key);
}

Value Evaluator::member(const Value& object, const Value& key) {
  if (!object.is(Kind::kChoice) && !key.is(Kind::kChoice)) return settled_member(object, key);
  return for_each_combination({object, key},
                              [this](const Values& settled) { return settled_member(settled[0], settled[1]); });
}

Value Evaluator::settled_member(const Value& object, const Value& key) {
  if (object.is(Kind::kList)) return key.text.view() == "length" ? some_name() : item_at(object, key);
  if (object.scope == nullptr || object.is(Kind::kFunction)) {
    const Value value = library_member(process_, object, key.as_text().view());
    const Value* replacement = replaced_.find(value.name);
    if (replacement != nullptr) return *replacement;
    return value.doubted_if(object.is_doubtful);
  }
  if (!key.as_text().is_known()) budget_.spend(object.scope->variables.size());
  Value field = field_of(object, key);
  const bool is_computed_field = field.is(Kind::kFunction) && field.function->is_getter;
  return is_computed_field ? when_settled(call_value(field, {.span = key.span})) : field;
}

Value Evaluator::sliced(const Value& object, const Node& slice) {
  std::optional<long long> bounds[2];
  size_t colons = 0;
  bool is_known = true;
  for (const Node& part : slice.children()) {
    colons += static_cast<size_t>(!part.is_named);
    if (!part.is_named) continue;
    const std::optional<long long> bound = evaluate(&part).as_integer();
    is_known &= bound && colons < std::size(bounds);
    if (is_known) bounds[colons] = bound;
  }
  if (is_known) return slice_of(object, bounds[0].value_or(0), bounds[1]);
  return object.is(Kind::kList) ? Value::list(object.elements(), true) : Value();
}

Value Evaluator::on_binary(const Node& node) {
  const std::vector<const Node*> operands = node.named_children();
  const Node* sign = node.child_in(node.kind == "comparison_operator" ? "operators" : "operator");
  const bool is_chain = node.kind == "comparison_operator" && operands.size() != 2;
  if (is_chain || sign == nullptr || operands.size() < 2) return on_children(node), Value();
  const std::string_view operation = text_of(sign);
  Value left = evaluate(operands.front());
  const auto right = [&] { return evaluate(operands.back()); };
  if (is_one_of(operation, {"and", "&&"})) {
    return either(left, right, [&] { return left.truth() ? left : Value::boolean(false); });
  }
  if (!is_one_of(operation, {"or", "||", "??"})) return operate(operation, left, right());
  // A value that is surely there, or surely not, is no condition that another run could change.
  if (left.is_textual() && left.truth() == true) {
    if (!trusts_conditions_) maybe(right);
    return left;
  }
  return left.is(Kind::kNull) && !left.is_doubtful ? right()
                                                   : either(
                                                         left, [&]() -> const Value& { return left; }, right);
}

Value Evaluator::operate(std::string_view operation, const Value& left, const Value& right) {
  budget_.spend(left.weight + right.weight);
  return for_each_combination({left, right}, [&](const Values& settled) -> Value {
    const auto& [a, b] = std::tie(settled[0], settled[1]);
    budget_.spend_on_bytes(a.text.size() + b.text.size());
    if (operation == "+") return added(a, b);
    if (operation == "%" && is_python_ && a.is(Kind::kText)) return percent_formatted(a, b);
    if (operation == "/" && is_python_ && (a.is(Kind::kPath) || b.is_textual())) return as_path(joined_path({a, b}));
    if (is_python_ && is_one_of(operation, {"in", "not in"})) {
      const std::optional<bool> is_given = has_argument(b, a).truth();
      return is_given ? Value::boolean(*is_given == (operation == "in")) : Value();
    }
    if (is_one_of(operation, {"==", "===", "is", "!=", "!==", "is not"})) return compared(operation, a, b);
    if (is_one_of(operation, {"<", "<=", ">", ">="})) return ordered(operation, a, b);
    return is_one_of(operation, {"-", "*", "/", "//", "%"}) && b.is(Kind::kLiteral) && !a.is(Kind::kList) ? some_name()
                                                                                                          : Value();
  });
}

Value Evaluator::on_unary(const Node& node) {
  const std::string_view operation = text_of(&node.descendants().front());
  if (operation == "delete") return on_delete(node);
  const Value operand = on_children(node);
  if (operation == "-" && operand.as_integer()) return Value::of(source_->slice(node), Kind::kLiteral);
  const std::optional<bool> truth = operand.truth();
  return truth && is_one_of(operation, {"not", "!"}) ? Value::boolean(!*truth) : Value();
}

}  // namespace guard::embedded
