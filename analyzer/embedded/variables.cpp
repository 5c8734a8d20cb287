#include "embedded/variables.h"

namespace guard::embedded {

const Value* Variables::find(std::string_view name) {
  const Value* value = values_.find(name);
  if (value != nullptr) budget_.spend_on_bytes(value->text.size() + value->weight);
  return value;
}

void Variables::set(std::string_view name, Value value) { store(name, std::move(value), false); }
void Variables::declare(std::string_view name, Value value) { store(name, std::move(value), true); }

void Variables::maybe_set(std::string_view name, const Value& value) {
  const Value* earlier = find(name);
  set(name, earlier == nullptr ? value : Value::choice({*earlier, value}));
}

void Variables::store(std::string_view name, Value value, bool declares) {
  Value& slot = values_.variables.try_emplace(std::string(name), Value::unassigned()).first->second;
  if (journal_ != nullptr) journal_->try_emplace(std::string(name), Earlier{std::move(slot), declares});
  slot = std::move(value);
}

void Variables::in_block(const std::function<void()>& block) {
  const Budget::Level level(budget_);
  Journal journal;
  {
    const Scoped journaling(journal_, &journal);
    block();
  }
  budget_.spend(journal.size());
  for (auto& [name, earlier] : journal) {
    const Value latest = std::exchange(values_.variables[name], std::move(earlier.value));
    if (!earlier.is_declared) maybe_set(name, latest);
  }
}

}  // namespace guard::embedded
