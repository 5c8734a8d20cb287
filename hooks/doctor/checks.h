#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/names.h"

namespace guard {

struct Policy;

enum class Health : uint8_t { kOk, kWarning, kFault };
template <>
inline constexpr std::string_view kNames<Health>[] = {"ok", "warning", "fault"};

struct Check {
  std::string subject;  // an agent's name, or a part of guard
  Health health = Health::kOk;
  std::string detail;
  std::string fix;  // for a sound registration, the step that guard cannot check
};

// Pipes payloads through what each agent has registered, for the user and for this project.
std::vector<Check> check_agents();

// The policy in force in the current folder, the trust in its project, and the state folder.
std::vector<Check> check_set_up();

// The policy's checks and its judge, where it has them.
std::vector<Check> check_layers(const Policy& policy);

}  // namespace guard
