#include <unistd.h>

#include <chrono>
#include <thread>

#include "base/files.h"
#include "base/strings.h"
#include "cli/file_options.h"
#include "config/load.h"
#include "scan/baseline.h"
#include "scan/output.h"
#include "scan/run.h"

namespace guard {
namespace {

constexpr Flag kFlags[] = {
    {"format", "text|json|sarif|markdown|github", "How to print the result"},
    {"fail-on", "critical|high|medium|low", "The mildest severity that fails the run; critical by default"},
    {"staged", "", "Scan the files staged for commit, as they are in the index"},
    {"diff", "REV", "Report only on lines that differ from this revision"},
    {"baseline", "FILE", "Leave out the findings listed in this file"},
    {"write-baseline", "FILE", "List the present findings in this file, and succeed"},
    {"exclude", "PATTERN", "Skip what this .gitignore pattern matches; may be repeated"},
    {"ignore-unknown", "", "Say nothing about a named file of a kind that holds no code"},
    {"strict", "", "Also fail when a file is not fully understood"},
    {"quiet", "", "Print only problems and the findings that fail the run", 'q'},
    {"jobs", "N", "How many threads to use; one a core by default", 'j'},
};

// A counter on a terminal's standard error, once a run has taken long enough to need one.
class Progress {
 public:
  void operator()(size_t done, size_t total) {
    if (done == total && is_shown_) write_all(STDERR_FILENO, "\r\033[K");
    if (done == total || Clock::now() < next_) return;
    write_all(STDERR_FILENO, cat("\rScanning: ", done, " of ", total, " files"));
    next_ = Clock::now() + std::chrono::milliseconds(100);
    is_shown_ = true;
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point next_ = Clock::now() + std::chrono::milliseconds(500);
  bool is_shown_ = false;
};

scan::RunOptions options_of(const CommandLine& line, const std::string& cwd, const Policy& policy) {
  scan::RunOptions options{.cwd = cwd, .root = project_root(cwd)};
  options.excludes.add(options.root, join(policy.scan_excludes, "\n"));
  for (const std::string& pattern : line.values("exclude")) {
    options.excludes.add(cwd, pattern.substr(pattern.starts_with("./") ? 1 : 0));
  }
  if (line.has("baseline") && line.has("write-baseline")) line.fail("give --baseline or --write-baseline, not both");
  if (line.has("baseline")) options.baseline = scan::read_baseline(line.value("baseline"));
  options.fail_on = from_name<Severity>(line.value("fail-on")).value_or(Severity::kCritical);
  options.report_from = line.has("write-baseline") ? Severity::kLow
                        : line.has("quiet")        ? options.fail_on
                                                   : std::min(options.fail_on, Severity::kMedium);
  options.ignores_unknown = line.has("ignore-unknown");
  options.threads = line.count("jobs", std::thread::hardware_concurrency(), 1);
  if (isatty(STDERR_FILENO) != 0 && environment_value("TERM") != "dumb") options.on_progress = Progress();
  return options;
}

void print_inert(const Json& json) { print(scan::without_runner_commands(json.dump_pretty(), "\\u005b") + '\n'); }

void print_report(const scan::Report& report, const CommandLine& line) {
  const std::string format = line.value("format");
  if (format == "json") return print_inert(scan::report_json(report));
  if (format == "sarif") return print_inert(scan::report_sarif(report));
  if (format == "markdown") return print(scan::report_markdown(report));
  if (format == "github") return print(scan::report_github(report));
  const Style style = Style::of_stdout();
  for (const scan::FileResult& file : report.files) print(scan::render_file(file, report, style));
  if (!line.has("quiet") || !report.files.empty()) print(scan::summary_of(report) + '\n');
  if (report.failing > 0) print("If a command is meant, end its line with a comment: # guard-ok: REASON\n");
}

void save_baseline(scan::Report& report, const CommandLine& line) {
  scan::write_baseline(line.value("write-baseline"), report);
  report.in_baseline = std::exchange(report.findings, 0);
  report.failing = 0;
  for (scan::FileResult& file : report.files) file.hits.clear();
}

int run(const CommandLine& line) {
  const std::string cwd = working_folder();
  Policy policy = load_valid_policy(cwd);
  const bool awaits_trust = policy.if_trusted != nullptr;
  const scan::RunOptions options = options_of(line, cwd, policy);
  const scan::Scanner scanner(std::move(policy));
  scan::Report report = scan::scan_targets(chosen_targets(line, line.operands, ".", options.root), scanner, options);
  if (line.has("write-baseline")) save_baseline(report, line);
  print_report(report, line);
  if (awaits_trust && report.failing > 0) {
    write_all(STDERR_FILENO, "guard: what this project's files exclude or allow counts only after `guard trust`\n");
  }
  if (report.has_unreadable) return kExitError;
  return report.failing > 0 || (line.has("strict") && report.problems > 0) ? kExitStopped : kExitClean;
}

}  // namespace

extern const Command kScanCommand = {
    .name = "scan",
    .operands = "[PATH...]",
    .summary = "Find destructive commands in scripts, build files and CI configuration",
    .flags = kFlags,
    .run = run,
    .details =
        "Each PATH is a file or a folder; the working folder by default. Folders honour .gitignore.\n"
        "A comment `# guard-ok: REASON` silences the findings on its line.\n"
        "Exits 1 when a finding fails the run, and 2 when a file cannot be read.",
};

}  // namespace guard
