#include "cli/history_options.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "report/diagnostics.h"
#include "store/state_files.h"

namespace guard {
namespace {

constexpr size_t kMaxShownBytes = 200;

std::string since_from(const CommandLine& line) {
  constexpr std::string_view kUnits = "mhdw";
  constexpr int64_t kUnitSeconds[] = {60, 3600, kSecondsPerDay, 7 * kSecondsPerDay};
  const std::string when(trim(line.value("since")));
  for (const std::string& time : {when, when + "T00:00:00Z"}) {
    if (const std::optional<int64_t> seconds = parse_time(time)) return format_time(*seconds);
  }
  const size_t unit = when.empty() ? std::string_view::npos : kUnits.find(to_lower(when).back());
  const std::optional<long long> count = parse_integer(when.substr(0, when.size() - 1));
  if (unit == std::string_view::npos || !count || *count < 0) {
    line.fail(cat("--since takes a date such as 2027-01-31 or an age such as 7d, not `", when, '`'));
  }
  const int64_t now = current_time();
  return format_time(now - std::min<int64_t>(*count, now / kUnitSeconds[unit]) * kUnitSeconds[unit]);
}

}  // namespace

HistoryFilter filter_from(const CommandLine& line) {
  return {.since = line.has("since") ? since_from(line) : "",
          .verdict = line.value("verdict"),
          .rule = line.value("rule"),
          .agent = line.value("agent"),
          .folder = line.has("cwd") ? normalize_path(join_path(current_directory(), line.value("cwd"))) : "",
          .text = line.value("grep"),
          .only_overrides = line.has("overrides")};
}

size_t count_from(const CommandLine& line, std::string_view flag, size_t otherwise) {
  if (!line.has(flag)) return otherwise;
  const long long count = parse_integer(line.value(flag)).value_or(-1);
  if (count < 0) line.fail(cat("--", flag, " takes a whole number, not `", line.value(flag), '`'));
  return count;
}

std::string render_record(const Json& record, const Style& style) {
  const Verdict verdict = from_name<Verdict>(record["verdict"].text()).value_or(Verdict::kAllow);
  std::string notes;
  if (record.has("code")) notes += cat("  [code ", record["code"].text(), ']');
  for (const Json& id : record["snapshots"].items()) notes += cat("  [snapshot ", id.text(), ']');
  return cat(
      style.paint(Color::kDim, printable(record["time"].text())), "  ",
      style.paint(color_of(verdict), padded(printable(record[record.has("lift") ? "lift" : "verdict"].text()), 12)),
      padded(printable(record["ruleId"].text()), 30), "  ",
      printable(abbreviate(record["command"].text(), kMaxShownBytes)), style.paint(Color::kDim, printable(notes)),
      '\n');
}

std::string padded(std::string_view text, size_t width) {
  return cat(text, std::string(width - std::min(width, count_characters(text)), ' '));
}

}  // namespace guard
