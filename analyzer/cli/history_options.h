#pragma once

#include "cli/command_line.h"
#include "report/terminal.h"
#include "store/history.h"

// What `history`, `stats`, `watch` and `allow-once` share.
namespace guard {

inline constexpr Flag kSinceFlag = {"since", "WHEN", "Only from this date (2027-01-31, UTC) or age (30m, 12h, 7d, 2w)"};
inline constexpr Flag kVerdictFlag = {"verdict", "allow|warn|ask|revise|block", "Only this verdict"};
inline constexpr Flag kRuleFlag = {"rule", "ID", "Only this rule, pack or pattern"};
inline constexpr Flag kAgentFlag = {"agent", "NAME", "Only this agent"};
inline constexpr Flag kFolderFlag = {"cwd", "DIR", "Only what ran in or below this folder"};
inline constexpr Flag kGrepFlag = {"grep", "TEXT", "Only commands that hold this text"};
inline constexpr Flag kOverridesFlag = {"overrides", "", "Only what was let through despite a finding"};

HistoryFilter filter_from(const CommandLine& line);

// One line for a terminal.
std::string render_record(const Json& record, const Style& style);

}  // namespace guard
