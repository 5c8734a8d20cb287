#include "scan/run.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <mutex>
#include <utility>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "scan/workers.h"

namespace guard::scan {
namespace {

// Nothing for a file that holds no code, of which only the first bytes are read.
std::optional<FileResult> scan_on_disk(const std::string& path, const std::string& absolute,
                                       std::string_view project_path, const Scanner& scanner) {
  const FileDescriptor file(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
  struct stat status {};
  if (!file || fstat(file.get(), &status) != 0) throw Error::from_errno(ErrorCode::kUnreadableFile, "open", path);
  if (!S_ISREG(status.st_mode)) throw Error(ErrorCode::kUnreadableFile, "not a regular file");
  char head[kHeadBytes];
  const ssize_t count = pread(file.get(), head, sizeof head, 0);
  if (count < 0) throw Error::from_errno(ErrorCode::kUnreadableFile, "read", path);
  const Format* format = format_of(absolute, {head, static_cast<size_t>(count)});
  if (format == nullptr) return std::nullopt;
  if (std::cmp_greater(status.st_size, kMaxFileBytes)) return FileResult{.problems = {too_large()}};
  return scanner.scan(project_path, read_all(file.get(), kMaxFileBytes, path), *format);
}

std::optional<FileResult> scan_content(Target& target, const std::string& absolute, std::string_view project_path,
                                       const Scanner& scanner) {
  if (!target.failure.empty()) throw Error(ErrorCode::kUnreadableFile, target.failure);
  if (!target.content) return scan_on_disk(target.path, absolute, project_path, scanner);
  const std::string content = std::move(*target.content);
  const Format* format = format_of(absolute, content);
  return format == nullptr ? std::nullopt : std::optional(scanner.scan(project_path, content, *format));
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
    if (std::optional<FileResult> scanned = scan_content(target, absolute, project_path, scanner)) {
      result = std::move(*scanned);
    } else if (target.is_named && !options.ignores_unknown) {
      result.problems.push_back(unknown_format());
    }
  } catch (const std::bad_alloc&) {
    result.problems.push_back({.message = "out of memory", .is_unreadable = true});
  } catch (const std::exception& error) {
    result.problems.push_back({.message = error.what(), .is_unreadable = true});
  }
  result.path = std::move(target.path);
  while (result.path.starts_with("./") && result.path.size() > 2 && result.path[2] != '/') result.path.erase(0, 2);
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
  file.hits.shrink_to_fit();
  if (!file.hits.empty() || !file.problems.empty()) report.files.push_back(std::move(file));
}

std::string_view first_problem(const FileResult& file) {
  return file.problems.empty() ? std::string_view() : file.problems.front().message;
}

}  // namespace

Report scan_targets(std::vector<Target> targets, const Scanner& scanner, const RunOptions& options) {
  // A thread keeps the memory that its largest file took, so the large ones go to the same thread.
  std::sort(targets.begin(), targets.end(), [](auto& a, auto& b) { return a.size > b.size; });
  Report report{.fail_on = options.fail_on};
  std::mutex mutex;
  for_each_from_both_ends(targets.size(), options.threads, [&](size_t index) {
    FileResult file = scan_target(targets[index], scanner, options);
    const std::lock_guard lock(mutex);
    add_to(report, std::move(file), options);
    if (options.on_progress) options.on_progress(report.scanned + report.skipped, targets.size());
  });
  std::sort(report.files.begin(), report.files.end(), [](auto& a, auto& b) {
    // A folder can have several failures, each a result of its own.
    return a.path != b.path ? a.path < b.path : first_problem(a) < first_problem(b);
  });
  return report;
}

}  // namespace guard::scan
