#include "scan/run.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <mutex>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "scan/workers.h"

namespace guard::scan {
namespace {

// The first bytes of a file, and the rest too if they show a format. Past the limit, one byte more than it.
std::string read_if_code(const std::string& path) {
  const FileDescriptor file(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
  struct stat status {};
  if (!file || fstat(file.get(), &status) != 0) throw Error::from_errno(ErrorCode::kUnreadableFile, "open", path);
  if (!S_ISREG(status.st_mode)) throw Error(ErrorCode::kUnreadableFile, "not a regular file");
  std::string bytes;
  const auto read_up_to = [&](size_t size) {
    bytes.resize(size);
    const ssize_t count = pread(file.get(), bytes.data(), size, 0);
    if (count < 0) throw Error::from_errno(ErrorCode::kUnreadableFile, "read", path);
    bytes.resize(count);
  };
  read_up_to(kHeadBytes);
  if (bytes.size() == kHeadBytes && format_of(path, bytes) != nullptr) {
    read_up_to(std::min<size_t>(status.st_size, kMaxFileBytes + 1));
  }
  return bytes;
}

bool touches(const std::vector<LineRange>& ranges, size_t first, size_t last) {
  const auto range = std::partition_point(ranges.begin(), ranges.end(), [&](auto& each) { return each.last < first; });
  return range != ranges.end() && range->first <= last;
}

FileResult scan_target(Target& target, const Scanner& scanner, const RunOptions& options) {
  const std::string absolute = normalize_path(join_path(options.cwd, target.path));
  FileResult result;
  if (options.excludes.covers(absolute)) return result;
  const bool is_in_project = is_strictly_under(absolute, options.root);
  const std::string project_path = absolute.substr(is_in_project ? join_path(options.root, "x").size() - 1 : 0);
  try {
    if (!target.failure.empty()) throw Error(ErrorCode::kUnreadableFile, target.failure);
    const std::string content =
        target.content ? std::move(*target.content) : read_if_code(join_path(options.cwd, target.path));
    if (const Format* format = format_of(absolute, content)) {
      result = scanner.scan(project_path, content, *format);
    } else if (target.is_named && !options.ignores_unknown) {
      result.problems.push_back(unknown_format());
    }
  } catch (const std::exception& error) {
    result.problems.push_back({.message = error.what(), .is_unreadable = true});
  }
  result.path = target.path;
  result.project_path = project_path;
  std::erase_if(result.hits, [&](const Hit& hit) {
    return hit.severity < options.report_from ||
           (target.changed_lines && !touches(*target.changed_lines, hit.start.line, hit.end.line));
  });
  return result;
}

void add_to(Report& report, FileResult file, const RunOptions& options) {
  ++(file.format.empty() ? report.skipped : report.scanned);
  report.in_baseline += std::erase_if(file.hits, [&](auto& hit) { return options.baseline.contains(hit.fingerprint); });
  report.findings += file.hits.size();
  report.failing += std::count_if(file.hits.begin(), file.hits.end(), [&](auto& hit) { return report.fails(hit); });
  report.problems += file.problems.size();
  for (const Problem& problem : file.problems) report.has_unreadable |= problem.is_unreadable;
  report.silenced += file.silenced;
  if (!file.hits.empty() || !file.problems.empty()) report.files.push_back(std::move(file));
}

// One target a file, however often and by whichever spelling it was named.
void drop_repeats(std::vector<Target>& targets, const std::string& cwd) {
  std::set<std::string> seen;
  std::erase_if(targets, [&](const Target& target) {
    return target.failure.empty() && !seen.insert(normalize_path(join_path(cwd, target.path))).second;
  });
  for (Target& target : targets) {
    while (target.path.starts_with("./") && target.path.size() > 2 && target.path[2] != '/') target.path.erase(0, 2);
  }
}

}  // namespace

Report scan_targets(std::vector<Target> targets, const Scanner& scanner, const RunOptions& options) {
  drop_repeats(targets, options.cwd);
  Report report{.fail_on = options.fail_on};
  std::mutex mutex;
  for_each_in_parallel(targets.size(), options.threads, [&](size_t index) {
    FileResult file = scan_target(targets[index], scanner, options);
    const std::lock_guard lock(mutex);
    add_to(report, std::move(file), options);
    if (options.on_progress) options.on_progress(report.scanned + report.skipped, targets.size());
  });
  std::sort(report.files.begin(), report.files.end(), [](auto& a, auto& b) { return a.path < b.path; });
  return report;
}

}  // namespace guard::scan
