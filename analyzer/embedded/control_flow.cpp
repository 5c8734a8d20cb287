// Blocks, branches and loops.

#include "base/scoped.h"
#include "base/strings.h"
#include "embedded/evaluator.h"

namespace guard::embedded {
namespace {

// JavaScript can call a function above its declaration.
const Node* hoisted_function(const Node& statement) {
  const Node* declaration = statement.kind == "export_statement" ? statement.child_in("declaration") : &statement;
  return declaration != nullptr && declaration->kind.ends_with("function_declaration") ? declaration : nullptr;
}

Value nothing() { return {.kind = Value::Kind::kUnassigned}; }

}  // namespace

Value Evaluator::on_block(const Node& node) {
  const bool has_own_names = node.kind == "statement_block" && node.child_of_kind("lexical_declaration") != nullptr;
  const Scoped scope(scope_, has_own_names ? new_scope(scope_) : scope_);
  for (const Node& statement : node.children()) evaluate(hoisted_function(statement));
  Value last;
  for (const Node& statement : node.children()) {
    if (!statement.is_named || hoisted_function(statement) == &statement) continue;
    last = evaluate(&statement);
    // Next to a syntax error, a `return` may belong to a function that the parser lost.
    if (node.has_error && &node == &source_->tree->root()) flow_ = Flow::kGoesOn;
    if (flow_ != Flow::kGoesOn) break;
  }
  return last;
}

std::optional<bool> Evaluator::truth_of(const Value& condition) const {
  // In JavaScript, a callback that is waiting may have run by now.
  return trusts_conditions_ && (is_python_ || pending_.empty()) ? condition.truth() : std::nullopt;
}

// Unless the condition is known, runs both sides from the same state and keeps the values that either leaves.
Value Evaluator::either(const Value& condition, const std::function<Value()>& if_true,
                        const std::function<Value()>& if_false) {
  if (const std::optional<bool> truth = truth_of(condition)) return *truth ? if_true() : if_false();
  const Scoped conditional(process_.context.is_conditional, true);
  const std::string cwd = process_.context.cwd;
  std::set<std::string> folders;
  std::map<Value*, Values> outcomes;
  Values results;
  Flow flow = Flow::kLeftFunction;
  for (const std::function<Value()>* side : {&if_true, &if_false}) {
    Journal journal;
    const Scoped journaling(journal_, &journal);
    results.push_back((*side)());
    flow = std::min(flow, std::exchange(flow_, Flow::kGoesOn));
    folders.insert(std::exchange(process_.context.cwd, cwd));
    for (auto& [slot, before] : journal) outcomes[slot].push_back(std::exchange(*slot, std::move(before)));
  }
  budget_.spend(outcomes.size());
  for (auto& [slot, values] : outcomes) {
    if (values.size() == 1) values.push_back(*slot);
    store(*slot, Value::choice(values));
  }
  process_.context.cwd = folders.size() == 1 ? *folders.begin() : std::string(hole_text(Hole::kUnknown));
  flow_ = flow;
  return Value::choice(results);
}

void Evaluator::maybe(const std::function<void()>& step) {
  either(
      {}, [&step] { return step(), nothing(); }, nothing);
}

Value Evaluator::on_if(const Node& node) {
  std::vector<const Node*> clauses = {&node};
  for (const Node& child : node.children()) {
    if (child.field == "alternative") clauses.push_back(&child);
  }
  const std::function<Value(size_t)> run_from = [&](size_t at) {
    const Budget::Level level(budget_);
    if (at == clauses.size()) return nothing();
    if (clauses[at]->kind == "else_clause") return evaluate(clauses[at]);
    return either(
        evaluate(clauses[at]->child_in("condition")), [&] { return evaluate(clauses[at]->child_in("consequence")); },
        [&] { return run_from(at + 1); });
  };
  return run_from(0);
}

Value Evaluator::on_conditional(const Node& node) {
  std::vector<const Node*> parts = node.named_children();
  if (parts.size() != 3) return on_children(node), Value();
  if (is_python_) std::swap(parts[0], parts[1]);
  return either(
      evaluate(parts[0]), [&] { return evaluate(parts[1]); }, [&] { return evaluate(parts[2]); });
}

Value Evaluator::on_optional(const Node& node) {
  maybe([&] { on_children(node); });
  return {};
}

void Evaluator::for_each(const Value& collection, const std::function<void(const Value&)>& step) {
  const auto run_once = [&](const Value& element) {
    step(element);
    if (flow_ == Flow::kLeftLoop) flow_ = Flow::kGoesOn;
  };
  const bool is_exact = collection.is(Kind::kList) && !collection.is_sample && !collection.items().empty();
  const Scoped trust(trusts_conditions_, trusts_conditions_ && is_exact);
  const Values elements = collection.elements();
  for (auto element = elements.begin(); element != elements.end() && flow_ == Flow::kGoesOn; ++element) {
    if (element + 1 != elements.end() && must_economize()) {
      return maybe([&] { run_once(Value::choice(Values(element, elements.end()))); });
    }
    is_exact ? run_once(*element) : maybe([&] { run_once(*element); });
  }
}

Value Evaluator::on_loop(const Node& node) {
  const Scoped scope(scope_, is_python_ ? scope_ : new_scope(scope_));
  evaluate(node.child_in("initializer"));
  Value collection = evaluate(node.child_in("right"));
  if (text_of(node.child_in("operator")) == "in" && !collection.is(Kind::kObject)) collection = {};
  for_each(collection, [&](const Value& element) {
    const Scoped turn(scope_, is_python_ ? scope_ : new_scope(scope_));
    bind(node.child_in("left"), element, true);
    // The one pass stands for every turn, so a counter has already moved.
    evaluate(node.child_in("increment"));
    evaluate(node.child_in("condition"));
    evaluate(node.child_in("body"));
  });
  if (const Node* otherwise = node.child_in("alternative")) on_optional(*otherwise);
  return {};
}

Value Evaluator::on_comprehension(const Node& node) {
  const Scoped scope(scope_, new_scope(scope_));
  const std::vector<const Node*> parts = node.named_children();
  Values results;
  if (!parts.empty()) run_clauses(std::span(parts).subspan(1), parts.front(), results);
  if (node.kind != "dictionary_comprehension") return Value::list(std::move(results), true);
  Scope* fields = new_scope(nullptr);
  fields->is_shared = true;
  for (const Value& pair : results) {
    if (pair.items().size() != 2) return {};
    const auto [field, is_new] = fields->variables.try_emplace(pair.items()[0].as_text().str(), pair.items()[1]);
    if (!is_new) field->second = Value::choice({field->second, pair.items()[1]});
  }
  return {.kind = Kind::kObject, .scope = fields};
}

void Evaluator::run_clauses(std::span<const Node* const> clauses, const Node* body, Values& results) {
  const Budget::Level level(budget_);
  if (clauses.empty()) return results.push_back(evaluate(body));
  const Node& clause = *clauses.front();
  if (clause.kind != "for_in_clause") {
    if (truth_of(evaluate(&clause)).value_or(true)) run_clauses(clauses.subspan(1), body, results);
    return;
  }
  for_each(evaluate(clause.child_in("right")), [&](const Value& element) {
    bind(clause.child_in("left"), element, true);
    run_clauses(clauses.subspan(1), body, results);
  });
}

Value Evaluator::on_try(const Node& node) {
  Flow flow = Flow::kGoesOn;
  for (const Node* part : node.named_children()) {
    evaluate(part);
    const bool is_handler = part->kind == "except_clause" || part->kind == "catch_clause";
    flow = is_handler ? Flow::kGoesOn : std::max(flow, flow_);
    flow_ = Flow::kGoesOn;
  }
  flow_ = flow;
  return {};
}

Value Evaluator::on_return(const Node& node) {
  Value value = node.first_named_child() == nullptr ? Value::null() : on_children(node);
  if (returned_ != nullptr) returned_->push_back(std::move(value));
  flow_ = Flow::kLeftFunction;
  return {};
}

// A decorated generator is most often a context manager or a fixture, whose user gets the value itself.
Value Evaluator::on_yield(const Node& node) {
  const Value value = on_children(node);
  if (returned_ != nullptr) returned_->push_back(function_->is_decorated ? value : Value::list({value}, true));
  return {};
}

Value Evaluator::on_jump(const Node& node) {
  on_children(node);
  // A jump to a label may leave a plain block, after which the code goes on.
  if (node.child_in("label") != nullptr) return {};
  flow_ = is_one_of(node.kind, {"break_statement", "continue_statement"}) ? Flow::kLeftLoop : Flow::kLeftFunction;
  return {};
}

}  // namespace guard::embedded
