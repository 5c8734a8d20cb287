#include <deque>

#include "base/strings.h"
#include "base/unicode.h"
#include "cli/history_options.h"
#include "store/log.h"

namespace guard {
namespace {

constexpr size_t kDefaultShown = 50;
constexpr std::string_view kColumns[] = {"time", "verdict", "lift", "ruleId", "agent", "cwd", "command"};

constexpr Flag kFlags[] = {
    {"format", "text|json|jsonl|csv", "How to print the records"},
    {"limit", "N", "Only the last N; 0 for all. The default is 50 as text, and all in other formats", 'n'},
    kSinceFlag,
    kVerdictFlag,
    kRuleFlag,
    kAgentFlag,
    kFolderFlag,
    kGrepFlag,
    kOverridesFlag,
};

// A spreadsheet would take a leading sign for a formula.
std::string csv_field(std::string_view text) {
  const std::string safe = printable(text);
  const bool is_formula = trim(safe).find_first_of("=+-@") == 0;
  return cat(is_formula ? "\"'" : "\"", replace_all(safe, "\"", "\"\""), '"');
}

std::string csv_row(const Json& record) {
  std::vector<std::string> fields;
  for (const std::string_view column : kColumns) fields.push_back(csv_field(record[column].text()));
  return join(fields, ",") + "\r\n";
}

int run(const CommandLine& line) {
  const std::string format = line.value("format", "text");
  const HistoryFilter filter = filter_from(line);
  const size_t limit = line.count("limit", format == "text" ? kDefaultShown : 0);
  std::deque<Json> records;
  size_t matching = 0;
  LogReader(kHistoryLog).read([&](const Json& record) {
    if (!filter.admits(record)) return;
    records.push_back(record);
    if (++matching > limit && limit > 0) records.pop_front();
  });

  if (format == "json") {
    print_json(Json::array_of(records));
    return kExitClean;
  }
  const Style style = Style::of_stdout();
  if (format == "csv") print(join(kColumns, ",") + "\r\n");
  for (const Json& record : records) {
    print(format == "csv" ? csv_row(record) : format == "jsonl" ? record.dump() + '\n' : render_record(record, style));
  }
  if (format == "text" && matching == 0) print("No records.\n");
  if (format == "text" && matching > records.size()) {
    print(cat("The last ", records.size(), " of ", matching, " records; --limit 0 shows all.\n"));
  }
  return kExitClean;
}

}  // namespace

extern const Command kHistoryCommand = {
    .name = "history",
    .summary = "Show or export the hook's warnings, stops and overrides",
    .flags = kFlags,
    .run = run,
};

}  // namespace guard
