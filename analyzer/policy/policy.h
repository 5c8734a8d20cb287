#pragma once

#include <array>
#include <string>

#include "catalog/catalog.h"
#include "model/settings.h"

namespace guard {

// Everything that decides a verdict, apart from the command and the machine.
struct Policy {
  Catalog catalog;
  Settings settings;
  std::array<Verdict, 4> verdict_by_severity = {Verdict::kAllow, Verdict::kWarn, Verdict::kRevise, Verdict::kBlock};

  // A stop becomes `ask` below the first confidence, and `warn` below the second.
  double stop_confidence = 0.8;
  double ask_confidence = 0.5;
};

// The built-in rules and defaults, whatever the machine's files say.
Policy default_policy();

// The policy in force in a folder.
Policy load_policy(const std::string& cwd);

}  // namespace guard
