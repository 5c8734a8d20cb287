#pragma once

#include <string>
#include <vector>

#include "base/json.h"
#include "policy/decide.h"

// The record of what the hook warned about, stopped or let through. docs/history.md describes the format.
namespace guard {

inline constexpr std::string_view kHistoryLog = "history";

// What was judged, and for whom.
struct Subject {
  std::string agent;
  std::string cwd;
  std::string text;  // the command, or what a file tool does
  bool is_file_tool = false;
};

// A record of a judgment, with secrets redacted and a very long command cut short.
Json judgment_record(const Subject& subject, const Judgment& judgment);

// Which records to show. An empty member admits all.
struct HistoryFilter {
  [[nodiscard]] bool admits(const Json& record) const;

  std::string since;  // as `format_time` gives it
  std::string verdict;
  std::string rule;  // an ID, a pack or a pattern
  std::string agent;
  std::string folder;
  std::string text;
  bool only_overrides = false;
};

}  // namespace guard
