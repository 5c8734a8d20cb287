#include "cli/history_options.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "config/allowlist_setting.h"
#include "report/diagnostics.h"
#include "store/state_files.h"

namespace guard {
namespace {

constexpr size_t kMaxShownBytes = 200;

std::string since_from(const CommandLine& line) {
  const std::string when(trim(line.value("since")));
  // A bare date would be read as that day's end.
  if (const auto time = parse_expiry(contains(when, ':') ? when : when + "T00:00:00Z")) return format_time(*time);
  const std::optional<int64_t> age = line.duration("since");
  if (!age) line.fail(cat("--since takes a date such as 2027-01-31 or an age such as 7d, not `", when, '`'));
  return format_time(std::max<int64_t>(current_time() - *age, 0));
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

}  // namespace guard
