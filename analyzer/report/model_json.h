#pragma once

#include "base/error.h"
#include "base/json.h"
#include "policy/decide.h"
#include "report/allowances.h"
#include "report/positions.h"

// The JSON forms that several commands share.
namespace guard {

// Byte offsets, line and column in the user's text, or in the script named by `file`.
Json span_json(Locator& locator, Span span);

Json invocations_json(const Analysis& analysis);
Json judgment_json(const Judgment& judgment);

// The judgment with its allowances. `in_full` adds the invocations.
Json explanation_json(const Judgment& judgment, const std::vector<Allowance>& allowances, bool in_full);

Json error_json(const Error& error);

}  // namespace guard
