#pragma once

#include <string>
#include <string_view>

#include "model/analysis.h"
#include "model/world.h"

namespace guard {

// A git invocation's subcommand; empty for another program.
std::string_view git_subcommand(const Invocation& invocation);

// Whether the effect's path is too little known to say where it lies.
bool may_be_anywhere(const Effect& effect);

// What a command line does before one of its invocations. A snapshot is taken before all of it.
class EarlierSteps {
 public:
  EarlierSteps(const Analysis& analysis, const World& world, int invocation)
      : analysis_(analysis), world_(world), invocation_(invocation) {}

  // Whether one of these git subcommands, which are separated by spaces, runs first.
  [[nodiscard]] bool run_git(std::string_view subcommands) const;

  [[nodiscard]] bool may_change_ignore_rules() const;

  // How the line brings work into this path that no snapshot can hold, or empty.
  // With `only_tracked`, new files that git does not track are in no danger.
  [[nodiscard]] std::string_view arrival_in(const std::string& path, bool only_tracked = false) const;

 private:
  [[nodiscard]] bool writes_into(const Effect& effect, const std::string& path, bool only_tracked) const;

  const Analysis& analysis_;
  const World& world_;
  int invocation_;
};

}  // namespace guard
