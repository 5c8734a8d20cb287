#include "hooks/mcp/tools.h"

#include <span>

#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "config/load.h"
#include "machine/disk_world.h"
#include "report/allowances.h"
#include "report/model_json.h"
#include "report/rule_lookup.h"
#include "scan/output.h"
#include "scan/scanner.h"

namespace guard {
namespace {

// Each is a string.
struct Parameter {
  std::string_view name;
  std::string_view help;
  bool is_required = true;
};

struct Tool {
  std::string_view name;
  std::string_view description;
  std::span<const Parameter> parameters;
  Json (*run)(const Json& arguments, const std::string& cwd);
};

Json check(const Json& arguments, const std::string& cwd) {
  const Policy policy = load_policy(cwd);
  return judgment_json(judge(arguments["command"].text(), cwd, policy, DiskWorld()));
}

Json explain(const Json& arguments, const std::string& cwd) {
  const Policy policy = load_policy(cwd);
  const DiskWorld world;
  const Judgment judgment = judge(arguments["command"].text(), cwd, policy, world);
  return explanation_json(judgment, find_allowances(judgment.analysis, policy, world), true);
}

Json scan_file(const Json& arguments, const std::string& cwd) {
  const std::string path(arguments["path"].text());
  const std::string content = arguments["content"].is_string() ? std::string(arguments["content"].text())
                                                               : read_file(join_path(cwd, path), scan::kMaxFileBytes);
  const scan::Scanner scanner(load_valid_policy(cwd));
  scan::FileResult file = scanner.scan(path, content);
  file.path = path;
  Json findings = Json::array();
  Json problems = Json::array();
  for (const scan::Hit& hit : file.hits) findings.push(scan::hit_json(file, hit));
  for (const scan::Problem& problem : file.problems) problems.push(scan::problem_json(file, problem));
  return Json::object({{"findings", findings}, {"problems", problems}});
}

Json look_up_rule(const Json& arguments, const std::string& cwd) {
  const Policy policy = load_valid_policy(cwd);
  return rule_json(find_rule(policy.catalog, arguments["id"].text()), policy);
}

constexpr Parameter kFolder = {"cwd", "The working directory, which also chooses the policy. Default: the server's",
                               false};
constexpr Parameter kCommandParameters[] = {{"command", "A bash command line. It is never run"}, kFolder};
constexpr Parameter kScanParameters[] = {{"path", "The file's path; its name or its #! line chooses the format"},
                                         {"content", "The text to scan in place of the file on disk", false},
                                         kFolder};
constexpr Parameter kRuleParameters[] = {{"id", "A rule ID, such as core.git:reset-hard"}, kFolder};

constexpr Tool kTools[] = {
    {"check", "Give the verdict on a shell command (allow, warn, ask, revise or block), with safer alternatives.",
     kCommandParameters, check},
    {"explain", "Give the verdict on a shell command with its whole reasoning: what would run, and why it is allowed.",
     kCommandParameters, explain},
    {"scan", "Find destructive commands in a script, Dockerfile, Makefile or CI file.", kScanParameters, scan_file},
    {"rule", "Look up a rule: its severity, reason, safer alternative and examples.", kRuleParameters, look_up_rule},
};

Json input_schema(const Tool& tool) {
  Json properties = Json::object();
  Json required = Json::array();
  for (const Parameter& each : tool.parameters) {
    properties.set(each.name, Json::object({{"type", "string"}, {"description", each.help}}));
    if (each.is_required) required.push(each.name);
  }
  return Json::object({{"type", "object"}, {"properties", properties}, {"required", required}});
}

Json run_tool(const Tool& tool, const Json& arguments) {
  for (const Parameter& each : tool.parameters) {
    const Json value = arguments[each.name];
    if (!value.is_string() && (each.is_required || !value.is_null())) {
      throw Error(ErrorCode::kUsage, cat("the argument `", each.name, "` must be a string"));
    }
  }
  return tool.run(arguments, normalize_path(join_path(current_directory(), arguments["cwd"].text())));
}

Json tool_result(const Json& content, bool is_error) {
  return Json::object({{"content", Json::array({Json::object({{"type", "text"}, {"text", content.dump()}})})},
                       {"structuredContent", content},
                       {"isError", is_error}});
}

}  // namespace

Json describe_mcp_tools() {
  Json tools = Json::array();
  for (const Tool& tool : kTools) {
    tools.push(Json::object({{"name", tool.name},
                             {"description", tool.description},
                             {"inputSchema", input_schema(tool)},
                             {"annotations", Json::object({{"readOnlyHint", true}, {"openWorldHint", false}})}}));
  }
  return tools;
}

std::optional<Json> call_mcp_tool(std::string_view name, const Json& arguments) {
  const Tool* tool = std::find_if(std::begin(kTools), std::end(kTools), [&](auto& each) { return each.name == name; });
  if (tool == std::end(kTools)) return std::nullopt;
  try {
    return tool_result(run_tool(*tool, arguments), false);
  } catch (const Error& error) {
    return tool_result(error_json(error), true);
  }
}

}  // namespace guard
