#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"

// Codes that refusals carry, and a human's grants for them. docs/overrides.md describes both formats.
// A call is known by its hash, so that neither needs to hold a secret.
namespace guard {

// The short form of a call's hash.
std::string code_of(std::string_view hash);

// Keeps a refusal's record for a human to look at. Throws when it cannot.
void note_refusal(const Json& record, std::string_view hash);

// The refusals of the last 24 hours, the latest of each call, oldest first.
std::vector<Json> recent_refusals();

// Lets a refused call through for the next 24 hours, and gives the grant.
Json grant(const Json& refusal, bool is_reusable);

// Those that have not expired.
std::vector<Json> grants();

// Whether there was such a grant to take away.
bool revoke_grant(std::string_view hash);

// Whether the call may go ahead. Of racing calls only one gets a single-use grant.
// With a `call_id`, that same call may ask again for a minute.
bool use_grant(std::string_view hash, std::string_view call_id);

}  // namespace guard
