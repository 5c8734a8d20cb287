#include "base/strings.h"
#include "base/unicode.h"
#include "cli/history_options.h"
#include "store/log.h"
#include "store/statistics.h"

namespace guard {
namespace {

constexpr size_t kDefaultTopRules = 10;
constexpr size_t kChartDays = 14;
constexpr int64_t kChartWidth = 40;

constexpr Flag kFlags[] = {
    kFormatFlag, {"top", "N", "How many rules to list; 10 by default"}, kSinceFlag, kRuleFlag, kAgentFlag, kFolderFlag};

// "3 revise, 1 block"
std::string listed(const Json& counts) {
  std::vector<std::string> parts;
  for (const auto& [name, count] : counts.members()) {
    if (count.whole_number() > 0) parts.push_back(cat(count.whole_number(), ' ', printable(name)));
  }
  return parts.empty() ? "none" : join(parts, ", ");
}

int64_t sum_of(const Json& row) {
  return row["stops"].whole_number() + row["warnings"].whole_number() + row["overrides"].whole_number();
}

void print_chart(std::span<const Json> days, const Style& style) {
  days = days.last(std::min(days.size(), kChartDays));
  int64_t most = 1;
  for (const Json& day : days) most = std::max(most, sum_of(day));
  print(cat('\n', style.paint(Color::kBold, "By day (UTC)"), '\n'));
  for (const Json& day : days) {
    const std::string bar((sum_of(day) * kChartWidth + most - 1) / most, '#');
    print(cat("  ", printable(day["date"].text()), "  ", style.paint(Color::kBlue, bar), ' ', sum_of(day), '\n'));
  }
}

void print_summary(const Json& summary) {
  const Style style = Style::of_stdout();
  if (summary["total"].whole_number() == 0) return print("No records.\n");
  print(cat(counted(summary["total"].whole_number(), "record"), ": ", listed(summary["verdicts"]),
            "\nOverrides: ", listed(summary["overrides"]), "\n\n",
            style.paint(Color::kBold, "  Stops  Warnings  Overrides  Rule"), '\n'));
  for (const Json& rule : summary["rules"].items()) {
    print(cat("  ", padded(rule["stops"].dump(), 7), padded(rule["warnings"].dump(), 10),
              padded(rule["overrides"].dump(), 11), printable(rule["ruleId"].text()), '\n'));
  }
  print_chart(summary["days"].items(), style);
  for (const Json& suggestion : summary["suggestions"].items()) {
    print(cat('\n', printable(suggestion["ruleId"].text()), " was overridden ", suggestion["overrides"].whole_number(),
              " times. To let it through for good:\n  ", printable(suggestion["command"].text()), '\n'));
  }
}

int run(const CommandLine& line) {
  const HistoryFilter filter = filter_from(line);
  const size_t top_rules = line.count("top", kDefaultTopRules);
  Statistics statistics;
  LogReader(kHistoryLog).read([&](const Json& record) {
    if (filter.admits(record)) statistics.add(record);
  });
  (line.wants_json() ? print_json : print_summary)(statistics.summary(top_rules));
  return kExitClean;
}

}  // namespace

extern const Command kStatsCommand = {
    .name = "stats",
    .summary = "Sum up the history: top rules, overrides and days",
    .flags = kFlags,
    .run = run,
};

}  // namespace guard
