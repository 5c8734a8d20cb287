#include "hooks/mcp/server.h"

#include <unistd.h>

#include <cstdio>

#include "base/budget.h"
#include "base/error.h"
#include "base/files.h"
#include "base/strings.h"
#include "engine/builtin.h"
#include "hooks/mcp/tools.h"

namespace guard {
namespace {

// The newest first.
constexpr std::string_view kHandshakeVersions = "2025-11-25 2025-06-18 2025-03-26 2024-11-05 2024-10-07";
// It has no handshake: each request names it.
constexpr std::string_view kStatelessVersion = "2026-07-28";

constexpr std::string_view kInstructions =
    "Check a shell command before you run it, or a script before you write it. These tools only advise.";
constexpr int kCacheMilliseconds = 3'600'000;

enum class RpcCode {
  kParseError = -32700,
  kInvalidRequest = -32600,
  kMethodNotFound = -32601,
  kInvalidParams = -32602,
  kUnsupportedVersion = -32022,
};

struct RpcError {
  RpcCode code;
  std::string message;
  Json data;
};

Json error_response(const Json& id, const RpcError& error) {
  Json body = Json::object({{"code", static_cast<int>(error.code)}, {"message", error.message}});
  if (!error.data.is_null()) body.set("data", error.data);
  return Json::object({{"jsonrpc", "2.0"}, {"id", id}, {"error", body}});
}

Json server_info() { return Json::object({{"name", "guard"}, {"version", version()}}); }

Json introduction() {
  return Json::object({{"capabilities", Json::object({{"tools", Json::object()}})}, {"instructions", kInstructions}});
}

Json result_of(std::string_view method, const Json& params) {
  if (method == "initialize") {
    const std::string_view wanted = params["protocolVersion"].text();
    const bool is_known = has_part(kHandshakeVersions, ' ', wanted);
    return introduction()
        .set("protocolVersion", is_known ? wanted : split(kHandshakeVersions, " ").front())
        .set("serverInfo", server_info());
  }
  if (method == "server/discover") return introduction().set("supportedVersions", Json::array({kStatelessVersion}));
  if (method == "ping") return Json::object();
  if (method == "tools/list") return Json::object({{"tools", describe_mcp_tools()}});
  if (method != "tools/call") throw RpcError{RpcCode::kMethodNotFound, cat("unknown method `", method, '`')};
  const std::optional<Json> result = call_mcp_tool(params["name"].text(), params["arguments"]);
  if (!result) throw RpcError{RpcCode::kInvalidParams, cat("unknown tool `", params["name"].text(), '`')};
  return *result;
}

Json versioned_result(std::string_view method, const Json& params) {
  const Json named = params["_meta"]["io.modelcontextprotocol/protocolVersion"];
  if (named.is_null() && method != "server/discover") return result_of(method, params);
  if (!named.is_null() && named.text() != kStatelessVersion) {
    throw RpcError{RpcCode::kUnsupportedVersion, "unsupported protocol version",
                   Json::object({{"supported", Json::array({kStatelessVersion})}, {"requested", named}})};
  }
  Json result = result_of(method, params);
  if (is_one_of(method, {"server/discover", "tools/list"})) {
    result.set("ttlMs", kCacheMilliseconds).set("cacheScope", "public");
  }
  return result.set("resultType", "complete")
      .set("_meta", Json::object({{"io.modelcontextprotocol/serverInfo", server_info()}}));
}

// Null for a notification or a response, which get no answer.
Json respond(const Json& message) {
  const Json id = message["id"];
  if (!message["method"].is_string()) {
    const bool is_response = message.has("result") || message.has("error");
    return is_response ? Json() : error_response(id, {RpcCode::kInvalidRequest, "a request needs a method"});
  }
  if (!message.has("id")) return {};
  try {
    return Json::object(
        {{"jsonrpc", "2.0"}, {"id", id}, {"result", versioned_result(message["method"].text(), message["params"])}});
  } catch (const RpcError& error) {
    return error_response(id, error);
  }
}

Json respond_to_line(std::string_view line) {
  if (line.size() > kMaxPayloadBytes) return error_response({}, {RpcCode::kInvalidRequest, "the message is too large"});
  Json message;
  try {
    message = Json::parse(line);
  } catch (const Error& error) {
    return error_response({}, {RpcCode::kParseError, error.what()});
  }
  if (message.items().empty()) return respond(message);
  // Version 2025-03-26 has batches.
  Json responses = Json::array();
  for (const Json& each : message.items()) {
    if (const Json response = respond(each); !response.is_null()) responses.push(response);
  }
  return responses.items().empty() ? Json() : responses;
}

// False at the end of the input. Past the limit, the rest of a line is dropped.
bool read_line(std::string& line) {
  line.clear();
  int byte = 0;
  while ((byte = getchar_unlocked()) != EOF && byte != '\n') {
    if (line.size() <= kMaxPayloadBytes) line += static_cast<char>(byte);
  }
  return byte != EOF || !line.empty();
}

}  // namespace

void serve_mcp() {
  for (std::string line; read_line(line);) {
    const Json response = trim(line).empty() ? Json() : respond_to_line(line);
    if (!response.is_null() && !write_all(STDOUT_FILENO, response.dump() + '\n')) return;
  }
}

}  // namespace guard
