#pragma once

#include "base/budget.h"
#include "embedded/value.h"

namespace guard::embedded {

// The variables of code whose conditions are not followed, so that any block may have run or not.
class Variables {
 public:
  explicit Variables(Budget& budget) : budget_(budget) {}

  // Null for one that has no value.
  [[nodiscard]] const Value* find(std::string_view name);

  void set(std::string_view name, Value value);
  void maybe_set(std::string_view name, const Value& value);

  // Sets it until the end of the block.
  void declare(std::string_view name, Value value);

  // Afterwards, what the block has set may also hold what it held before.
  void in_block(const std::function<void()>& block);

 private:
  struct Earlier {
    Value value;
    bool is_declared = false;
  };
  using Journal = std::map<std::string, Earlier>;

  void store(std::string_view name, Value value, bool declares);

  Budget& budget_;
  Scope values_;
  Journal* journal_ = nullptr;
};

}  // namespace guard::embedded
