// Loops and comprehensions.

#include "base/scoped.h"
#include "embedded/evaluator.h"

namespace guard::embedded {
namespace {

// Each turn of a loop makes temp folders with other numbers, which are no new kind of value.
std::string shape_of(const Value& value) {
  std::string text = value.as_text().str();
  std::erase_if(text, [](char byte) { return byte >= '0' && byte <= '9'; });
  return text;
}

// Whether a variable that held text, or was waiting for some, may now hold other text.
bool has_new_text(const Value& before, const Value& after) {
  const auto holds_text = [](const Value& value) { return value.is_textual() || value.is(Value::Kind::kNull); };
  if (std::ranges::none_of(before.alternatives(), holds_text) || is_large(after)) return false;
  return std::ranges::any_of(after.alternatives(), [&](const Value& value) {
    const auto is_like = [&](const Value& old) { return shape_of(old) == shape_of(value); };
    return (value.is_textual() || value.is(Value::Kind::kUnknown)) &&
           std::ranges::none_of(before.alternatives(), is_like);
  });
}

}  // namespace

// Runs the turn that stands for any number of them. It gets a second pass if it leaves new text for the next, or
// changes what may have decided a condition. If that does so again, a third takes these as unknown, and leaves no
// values.
void Evaluator::repeat(const std::function<void()>& turn) {
  std::vector<Value*> carried;
  std::set<Value*> changed;
  bool may_decide_otherwise = false;
  for (int pass = 0; pass < 2; ++pass) {
    carried.clear();
    may_decide_otherwise = false;
    maybe([&, decided_before = decided_conditions_] {
      turn();
      for (const auto& [slot, before] : *journal_) {
        if (has_new_text(before, *slot) && !process_.must_economize()) carried.push_back(slot);
        if (decided_conditions_ == decided_before) continue;
        may_decide_otherwise |= changed.insert(slot).second && !before.is(Kind::kUnassigned);
      }
    });
    if (carried.empty() && !may_decide_otherwise) return;
  }
  const Scoped trust(trusts_conditions_, trusts_conditions_ && !may_decide_otherwise);
  maybe([&] {
    for (Value* slot : carried) store(*slot, Value());
    turn();
    for (const auto& [slot, before] : *journal_) *slot = before;
  });
}

void Evaluator::for_each(const Value& collection, const std::function<void(const Value&)>& step) {
  const auto run_once = [&](const Value& element) {
    const Scoped jumped(may_have_jumped_, false);
    interruptibly([&] { return step(element), may_have_jumped_; });
    if (may_have_jumped_) flow_ = Flow::kGoesOn;
  };
  const bool is_exact = collection.is(Kind::kList) && !collection.is_sample && !collection.items().empty();
  const Scoped trust(trusts_conditions_, trusts_conditions_ && (is_exact || !process_.must_economize()));
  const Values elements = collection.elements();
  for (auto element = elements.begin(); element != elements.end() && flow_ == Flow::kGoesOn; ++element) {
    if (element + 1 != elements.end() && process_.must_economize()) {
      return maybe([&] { run_once(Value::choice(Values(element, elements.end()))); });
    }
    const auto turn = [&] { run_once(is_exact ? *element : element->doubted()); };
    is_exact ? turn() : element + 1 == elements.end() ? repeat(turn) : maybe(turn);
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
    // A pass stands for every turn, so a counter has already moved.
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
    fields->add_possible(pair.items()[0].as_text().str(), pair.items()[1]);
  }
  return Value::object(fields);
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

}  // namespace guard::embedded
