// Blocks, branches and jumps.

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

// What a case compares with, if that is one plain value and nothing else decides.
const Node* label_of(const Node& clause) {
  if (clause.kind != "case_clause") return clause.child_in("value");
  const Node* pattern = clause.first_named_child();
  const bool is_plain = clause.named_children().size() == 2 && pattern->named_children().size() == 1;
  return is_plain ? pattern->child_of_kind("string") : nullptr;
}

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

Value Evaluator::on_statement(const Node& node) {
  Value value = on_children(node);
  if (!value.is(Kind::kExit)) return value;
  flow_ = Flow::kExited;
  return {};
}

std::optional<bool> Evaluator::truth_of(const Value& condition) {
  // A callback that is waiting may have run by now.
  if (!trusts_conditions_ || (is_python_ ? has_waiting_writer_ : !pending_.empty())) return std::nullopt;
  const std::optional<bool> truth = condition.truth();
  decided_conditions_ += truth ? 1 : 0;
  return truth;
}

// Unless the condition is known, runs both sides from the same state and keeps the values that either leaves.
Value Evaluator::either(const Value& condition, const std::function<Value()>& if_true,
                        const std::function<Value()>& if_false) {
  if (const std::optional<bool> truth = truth_of(condition)) return *truth ? if_true() : if_false();
  const Scoped conditional(process_.context.is_conditional, true);
  const std::string cwd = process_.context.cwd;
  std::optional<std::string> folder;
  std::map<Value*, Values> outcomes;
  Values results;
  Flow flow = Flow::kExited;
  for (const std::function<Value()>* side : {&if_true, &if_false}) {
    Journal journal;
    const Scoped journaling(journal_, &journal);
    results.push_back((*side)());
    flow = std::min(flow, std::exchange(flow_, Flow::kGoesOn));
    folder = !folder || folder == process_.context.cwd ? process_.context.cwd : hole_text(Hole::kUnknown);
    process_.context.cwd = cwd;
    for (auto& [slot, before] : journal) outcomes[slot].push_back(std::exchange(*slot, std::move(before)));
  }
  budget_.spend(outcomes.size());
  for (auto& [slot, values] : outcomes) {
    if (values.size() == 1) values.push_back(*slot);
    store(*slot, Value::choice(values));
  }
  process_.context.cwd = std::move(*folder);
  flow_ = flow;
  return Value::choice(results);
}

void Evaluator::maybe(const std::function<void()>& step) {
  either(
      {}, [&step] { return step(), Value::unassigned(); }, Value::unassigned);
}

// Where the step tells that it may have been left early, a variable that it changed decides no later condition.
void Evaluator::interruptibly(const std::function<bool()>& step) {
  Journal changed;
  const bool may_be_cut_short = [&] {
    const Scoped journaling(journal_, &changed);
    return step();
  }();
  budget_.spend(changed.size());
  for (auto& [slot, before] : changed) {
    if (may_be_cut_short && !before.is(Kind::kUnassigned)) *slot = slot->doubted();
    if (journal_ != nullptr) journal_->try_emplace(slot, std::move(before));
  }
}

Value Evaluator::on_if(const Node& node) {
  std::vector<const Node*> clauses = {&node};
  for (const Node& child : node.children()) {
    if (child.field == "alternative") clauses.push_back(&child);
  }
  const std::function<Value(size_t)> run_from = [&](size_t at) {
    const Budget::Level level(budget_);
    if (at == clauses.size()) return Value::unassigned();
    if (clauses[at]->kind == "else_clause") return evaluate(clauses[at]);
    return either(
        evaluate(clauses[at]->child_in("condition")), [&] { return evaluate(clauses[at]->child_in("consequence")); },
        [&] { return run_from(at + 1); });
  };
  return run_from(0);
}

// Leaves out the cases that surely do not run; each of the others may.
Value Evaluator::on_switch(const Node& node) {
  Value subject = evaluate(node.child_in(is_python_ ? "subject" : "value"));
  if (node.child_of_kind(",") != nullptr) subject = {};
  const Node* body = node.child_in("body");
  bool is_taken = false;
  bool may_fall_through = false;
  for (const Node* clause : body == nullptr ? std::vector<const Node*>() : body->named_children()) {
    const Node* label = label_of(*clause);
    const bool is_constant = label != nullptr && label->kind == "string";
    const std::optional<bool> fits = is_constant ? truth_of(operate("==", subject, evaluate(label))) : std::nullopt;
    if (!may_fall_through && (is_taken || fits == false)) continue;
    is_taken |= fits == true;
    maybe([&] {
      on_children(*clause);
      may_fall_through = !is_python_ && flow_ == Flow::kGoesOn;
    });
  }
  return {};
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

Value Evaluator::on_try(const Node& node) {
  Flow flow = Flow::kGoesOn;
  for (const Node* part : node.named_children()) {
    interruptibly([&] {
      part->kind == "else_clause" ? on_optional(*part) : evaluate(part);
      return part->field == "body";
    });
    const bool is_handler = part->kind == "except_clause" || part->kind == "catch_clause";
    flow = is_handler ? Flow::kGoesOn : std::max(flow, flow_);
    flow_ = Flow::kGoesOn;
  }
  flow_ = flow;
  return {};
}

Value Evaluator::on_return(const Node& node) {
  Value value = node.first_named_child() == nullptr ? Value::null() : on_statement(node);
  if (flow_ == Flow::kExited) return {};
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
  if (node.child_in("label") != nullptr) return may_have_jumped_ = true, Value();
  flow_ = is_one_of(node.kind, {"break_statement", "continue_statement"}) ? Flow::kLeftLoop : Flow::kLeftFunction;
  may_have_jumped_ |= flow_ == Flow::kLeftLoop;
  return {};
}

}  // namespace guard::embedded
