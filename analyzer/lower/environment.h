#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "model/invocation.h"
#include "model/world.h"

namespace guard {

// The values that something may have.
using Alternatives = std::vector<Text>;

inline constexpr size_t kMaxAlternatives = 8;

// The variables that a program inherits.
class Environment {
 public:
  virtual ~Environment() = default;

  // None for a variable that is known not to be set.
  [[nodiscard]] virtual Alternatives lookup(std::string_view name) const = 0;

  // Adds the names that the command line itself may have set here.
  virtual void list_assigned(std::vector<std::string_view>& /*names*/) const {}
};

// Where a command line starts. Only a few variables are taken from the world, because the hook's environment
// is not the shell's. Without a world, as on another machine or in a scan, even those are unknown.
class StartingEnvironment : public Environment {
 public:
  explicit StartingEnvironment(const World* world = nullptr) : world_(world) {}
  [[nodiscard]] Alternatives lookup(std::string_view name) const override;

 private:
  const World* world_;
};

// Another environment with NAME=value laid over it.
class AssignedEnvironment : public Environment {
 public:
  AssignedEnvironment(const Environment& base, std::span<const Assignment> assignments)
      : base_(base), assignments_(assignments) {}
  [[nodiscard]] Alternatives lookup(std::string_view name) const override;
  void list_assigned(std::vector<std::string_view>& names) const override;

 private:
  const Environment& base_;
  std::span<const Assignment> assignments_;
};

bool is_variable_name(std::string_view text);

// Nothing unless the text is NAME=value.
std::optional<Assignment> as_assignment(const Text& text);

}  // namespace guard
