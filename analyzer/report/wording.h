#pragma once

#include <string>
#include <vector>

#include "policy/decide.h"

// The model in words. None of this is escaped for a terminal, except `agent_message`.
namespace guard {

// "sudo > bash", or empty.
std::string describe_carriers(const Analysis& analysis, const Context& context);

// "0.70, next to a syntax error"
std::string describe_confidence(const Context& context);

// As a command line or a call, with unknown parts marked.
std::string describe_invocation(const Invocation& invocation);

std::string describe_effect(const Effect& effect);

// The alternative, with the rule's advice.
std::string describe_remedy(const Rule& rule);

// A few lines that an agent can act on: what matched, what would be lost, what to do instead.
std::string agent_message(const Judgment& judgment);

}  // namespace guard
