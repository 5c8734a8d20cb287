#include "base/embed.h"
#include "base/strings.h"
#include "catalog/compiler.h"
#include "cli/command_line.h"
#include "config/policy_file.h"
#include "report/terminal.h"

namespace guard {

GUARD_EMBED(scan_schema, GUARD_SCHEMAS "/scan.schema.json")
GUARD_EMBED(stats_schema, GUARD_SCHEMAS "/stats.schema.json")
GUARD_EMBED(error_schema, GUARD_SCHEMAS "/error.schema.json")
GUARD_EMBED(hook_reply_schema, GUARD_SCHEMAS "/hook-reply.schema.json")

namespace {

constexpr Flag kFlags[] = {{"format", "text|json", "A schema is JSON either way"}};

struct Schema {
  std::string_view name;
  Json (*make)();
};

constexpr Schema kSchemas[] = {
    {"policy", policy_file_schema},
    {"rules", rule_file_schema},
    {"scan", [] { return Json::parse(scan_schema()); }},
    {"stats", [] { return Json::parse(stats_schema()); }},
    {"error", [] { return Json::parse(error_schema()); }},
    {"hook-reply", [] { return Json::parse(hook_reply_schema()); }},
};

int run(const CommandLine& line) {
  Json all = Json::object();
  std::vector<std::string_view> names;
  for (const auto& [name, make] : kSchemas) {
    all.set(name, make());
    names.push_back(name);
  }
  if (line.operands.size() > 1 || (!line.operands.empty() && !all.has(line.operands.front()))) {
    line.fail("name one of " + join(names, ", "));
  }
  print_json(line.operands.empty() ? all : all[line.operands.front()]);
  return kExitClean;
}

}  // namespace

extern const Command kSchemaCommand = {
    .name = "schema",
    .operands = "[NAME]",
    .summary = "Print a JSON Schema, for editors",
    .flags = kFlags,
    .run = run,
    .details = "NAME is a format, such as policy, rules or scan. Without it, all are printed in one object, by name.",
};

}  // namespace guard
