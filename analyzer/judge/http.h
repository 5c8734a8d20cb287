#pragma once

#include <chrono>
#include <string>

#include "base/json.h"
#include "policy/opt_in.h"

namespace guard::opinion {

struct HttpReply {
  int status = 0;
  std::string body;
};

// Posts to `path` under the judge's URL through the curl program, so that no HTTP or TLS code weighs on the hook.
// Throws kProgramFailed when no reply comes by the deadline.
HttpReply post_json(const JudgeSetting& judge, std::string_view path, const Json& body,
                    std::chrono::steady_clock::time_point deadline);

}  // namespace guard::opinion
