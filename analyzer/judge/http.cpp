#include "judge/http.h"

#include "base/error.h"
#include "base/files.h"
#include "base/process.h"
#include "base/strings.h"

namespace guard::opinion {
namespace {

constexpr size_t kMaxReplyBytes = 1 << 20;

// A line of curl's configuration, from which no value can break out.
std::string option(std::string_view name, std::string_view value) {
  const std::string quoted = replace_all(replace_all(value, "\\", "\\\\"), "\"", "\\\"");
  return cat(name, " = \"", replace_all(replace_all(quoted, "\n", "\\n"), "\r", "\\r"), "\"\n");
}

std::string authorization(const std::string& variable) {
  if (variable.empty()) return "";
  const std::string_view key = trim(environment_value(variable.c_str()));
  if (key.empty() || key.find_first_of("\r\n") != std::string_view::npos) {
    throw Error(ErrorCode::kProgramFailed, cat(variable, key.empty() ? " is not set" : " holds a line break"));
  }
  return option("header", cat("Authorization: Bearer ", key));
}

// What is meant for this machine must not leave it through a proxy.
bool is_loopback(std::string_view url) {
  const std::string host = cat(url.substr(url.find("//") + 2), '/');
  return glob_matches("localhost[:/]*", host) || host.starts_with("127.") || host.starts_with("[::1]");
}

}  // namespace

HttpReply post_json(const JudgeSetting& judge, std::string_view path, const Json& body,
                    std::chrono::steady_clock::time_point deadline) {
  using std::chrono::milliseconds;
  const milliseconds left =
      std::max(std::chrono::ceil<milliseconds>(deadline - std::chrono::steady_clock::now()), milliseconds(1));
  // All of it goes on standard input, since any user can read an argv. -q keeps ~/.curlrc out, with its trace files.
  ProcessRequest request{
      .argv = {"curl", "-q", "--config", "-"},
      .input = cat("silent\nshow-error\ngloboff\n", option("url", cat(trim(judge.url, "/"), path)),
                   is_loopback(judge.url) ? option("noproxy", "*") : "", authorization(judge.key_variable),
                   option("header", "Content-Type: application/json"), option("header", "Expect:"),
                   // For when guard itself is killed, and cannot end curl.
                   option("max-time", cat(std::chrono::ceil<std::chrono::seconds>(left).count() + 1)),
                   option("write-out", "\n%{http_code}"), option("data-raw", body.dump())),
      .timeout = left,
      .output_limit = kMaxReplyBytes};
  if (!judge.key_variable.empty()) request.environment = {judge.key_variable};
  const ProcessResult curl = run_process(request);
  if (curl.timed_out) throw Error(ErrorCode::kProgramFailed, "no answer came in time");
  if (curl.status != 0) throw Error(ErrorCode::kProgramFailed, std::string(trim(curl.errors)));
  if (curl.output.size() == kMaxReplyBytes) throw Error(ErrorCode::kProgramFailed, "the reply is too long");
  const size_t end = curl.output.rfind('\n');
  return {static_cast<int>(parse_integer(curl.output.substr(end + 1)).value_or(0)), curl.output.substr(0, end)};
}

}  // namespace guard::opinion
