#include <poll.h>
#include <unistd.h>

#include <csignal>

#include "base/files.h"
#include "cli/history_options.h"
#include "store/log.h"

namespace guard {
namespace {

constexpr int kPollMilliseconds = 100;

constexpr Flag kFlags[] = {
    {"format", "text|json", "How to print each record; JSON is one object a line"},
    kSinceFlag,
    kVerdictFlag,
    kRuleFlag,
    kAgentFlag,
    kFolderFlag,
    kGrepFlag,
    kOverridesFlag,
};

// Waits a moment. A pipe whose reader has gone reports an error even when nothing is written to it.
bool is_output_open() {
  pollfd output{STDOUT_FILENO, 0, 0};
  return poll(&output, 1, kPollMilliseconds) <= 0;
}

int run(const CommandLine& line) {
  // Nothing is buffered, so there is nothing to finish.
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, [](int) { _exit(kExitClean); });
  const HistoryFilter filter = filter_from(line);
  const Style style = Style::of_stdout();
  LogReader log(kHistoryLog);
  if (!line.has("since")) log.read([](const Json&) {});
  write_all(STDERR_FILENO, "Watching for warnings, stops and overrides. Ctrl-C ends it.\n");
  do {
    log.read([&](const Json& record) {
      if (filter.admits(record))
        write_all(STDOUT_FILENO, line.wants_json() ? record.dump() + '\n' : render_record(record, style));
    });
  } while (is_output_open());
  return kExitClean;
}

}  // namespace

extern const Command kWatchCommand = {
    .name = "watch",
    .summary = "Follow the history as it is written",
    .flags = kFlags,
    .run = run,
};

}  // namespace guard
