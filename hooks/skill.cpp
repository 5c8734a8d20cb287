#include "hooks/skill.h"

#include <unistd.h>

#include "base/budget.h"
#include "base/error.h"
#include "base/files.h"
#include "base/strings.h"
#include "config/load.h"
#include "hooks/hook.h"
#include "hooks/tool_calls.h"
#include "machine/disk_world.h"
#include "policy/decide.h"

namespace guard {
namespace {

constexpr std::string_view kPackPrefix = "workflow.";

Json parse_or_null(std::string_view text) {
  try {
    return Json::parse(text);
  } catch (const Error&) {
    return {};
  }
}

void require_skill(const std::string& name, const Catalog& catalog) {
  std::vector<std::string_view> skills;
  for (const Pack& pack : catalog.packs()) {
    if (pack.id.starts_with(kPackPrefix)) skills.push_back(pack.id.substr(kPackPrefix.size()));
  }
  if (std::find(skills.begin(), skills.end(), name) != skills.end()) return;
  throw Error(ErrorCode::kUsage, cat("unknown skill `", name, "`; the skills are ", join(skills, ", ")));
}

// Empty when the command may run. Rulings are not consulted, so neither a marker nor doubt softens a finding.
std::string reason_to_refuse(const Analysis& analysis) {
  for (const Finding& finding : analysis.findings) {
    // The skill's own entry points are scripts that run these very commands.
    if (finding.script == kNone)
      return cat(finding.rule.reason, finding.rule.advice.empty() ? "" : " ", finding.rule.advice);
  }
  for (const Event& event : analysis.events) {
    if (event.kind == EventKind::kLimit || event.kind == EventKind::kFailure) {
      return cat("The command could not be analysed: ", event.detail, '.');
    }
  }
  return "";
}

}  // namespace

int run_skill_hook(const std::string& name) {
  const Json payload = parse_or_null(read_all(STDIN_FILENO, kMaxPayloadBytes, "the payload"));
  const std::string cwd = session_directory(payload);
  Policy policy = load_policy(cwd);
  require_skill(name, policy.catalog);
  policy.settings.only_pack = cat(kPackPrefix, name);
  const Json command = payload["tool_input"]["command"];
  std::string reason = reason_to_refuse(judge(command.text(), cwd, policy, DiskWorld()).analysis);
  if (reason.empty()) return 0;
  for (const auto& [usual, own] : policy.entry_points) reason = replace_all(reason, usual, own);
  write_all(STDERR_FILENO, cat("Blocked by the ", name, " skill guard.\n\n", reason, '\n'));
  return kExitRefused;
}

}  // namespace guard
