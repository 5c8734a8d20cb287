#include "scan/git_changes.h"

#include <filesystem>
#include <map>

#include "base/error.h"
#include "base/process.h"
#include "base/strings.h"
#include "lower/escapes.h"
#include "scan/scanner.h"

namespace guard::scan {
namespace {

using Words = std::vector<std::string>;

constexpr std::string_view kNul("\0", 1);

// Staged files are read in batches of about this size, so that large ones that hold no code are not all in memory.
constexpr size_t kBatchBytes = size_t{32} << 20;

// What is printed past `limit` is dropped.
std::string git(Words arguments, std::string input = {}, size_t limit = SIZE_MAX) {
  const std::string subcommand = arguments.front();
  arguments.insert(arguments.begin(), {"git", "--literal-pathspecs", "-c", "core.fsmonitor=false"});
  ProcessResult result = run_process({.argv = std::move(arguments), .input = std::move(input), .output_limit = limit});
  if (result.status == 0) return std::move(result.output);
  throw Error(ErrorCode::kProgramFailed,
              cat("git ", subcommand, " failed: ", result.errors.substr(0, result.errors.find('\n'))));
}

std::string git_diff(const Changes& changes, Words options) {
  options.insert(options.begin(), {"diff", "--no-color", "--no-ext-diff", "--no-textconv", "--no-relative",
                                   "--find-renames", "--diff-filter=d"});
  if (changes.is_staged) options.emplace_back("--cached");
  if (!changes.revision.empty()) options.push_back(changes.revision);
  options.emplace_back("--");
  options.insert(options.end(), changes.paths.begin(), changes.paths.end());
  return git(std::move(options));
}

struct Entry {
  std::string path;  // from the repository's root
  std::string blob;
};

// Regular files only: a symlink or a submodule holds no code of its own.
std::vector<Entry> changed_files(const Changes& changes) {
  const std::string raw = git_diff(changes, {"--raw", "-z", "--no-abbrev"});
  const std::vector<std::string_view> records = split(raw, kNul);
  std::vector<Entry> entries;
  for (size_t at = 0; at + 1 < records.size(); at += 2) {
    const std::vector<std::string_view> fields = split(records[at], " ");  // modes, blobs, status
    if (contains("RC", fields.at(4)[0])) ++at;
    if (fields[1].starts_with("100")) entries.push_back({std::string(records.at(at + 1)), std::string(fields[3])});
  }
  return entries;
}

// Of a `+++ b/name` line. Git quotes an odd name as C does, and ends one that has a space with a tab.
std::string patched_path(std::string_view line) {
  const std::string_view name = trim(line.substr(4), "\t");
  return name.starts_with('"') ? decode_escapes(Text(name.substr(3, name.size() - 4))).str()
                               : std::string(name.substr(2));
}

std::map<std::string, std::vector<LineRange>> changed_lines(const Changes& changes) {
  const std::string patch = git_diff(changes, {"--unified=0", "--inter-hunk-context=0", "--text", "--dst-prefix=b/"});
  std::map<std::string, std::vector<LineRange>> lines;
  std::string path;
  bool is_in_header = false;
  for (const std::string_view line : split(patch, "\n")) {
    is_in_header = line.starts_with("diff --git ") || (is_in_header && !line.starts_with("@@ "));
    if (is_in_header && line.starts_with("+++ ")) path = patched_path(line);
    if (!line.starts_with("@@ ")) continue;
    const std::vector<std::string_view> added = split(split(line, " ").at(2), "+,");
    const size_t first = parse_integer(added.at(0)).value_or(0);
    const size_t count = added.size() > 1 ? parse_integer(added[1]).value_or(0) : 1;
    if (count > 0) lines[path].push_back({first, first + count - 1});
  }
  return lines;
}

// Of a line that `cat-file` prints about a blob: its ID, its type and its size.
size_t blob_size(std::string_view header) {
  const std::optional<long long> size = parse_integer(header.substr(header.rfind(' ') + 1));
  if (!size) throw Error(ErrorCode::kProgramFailed, cat("git cat-file failed: ", header));
  return *size;
}

void keep_content(Target& target, std::string_view content) {
  target.content = content.substr(0, format_of(target.path, content) == nullptr ? kHeadBytes : content.size());
  target.size = target.content->size();
}

void read_from_index(const std::vector<Entry>& entries, std::vector<Target>& targets) {
  std::string all;
  for (const Entry& entry : entries) all += entry.blob + '\n';
  const std::string sizes = git({"cat-file", "--batch-check"}, all);
  const std::vector<std::string_view> headers = split(sizes, "\n");

  for (size_t at = 0; at < entries.size();) {
    std::vector<Target*> batch;
    std::string blobs;
    for (size_t bytes = 0; at < entries.size() && bytes < kBatchBytes; ++at) {
      const size_t size = blob_size(headers.at(at));
      if (size > kMaxFileBytes) {
        keep_content(targets[at], git({"cat-file", "blob", entries[at].blob}, "", kMaxFileBytes + 1));
        continue;
      }
      batch.push_back(&targets[at]);
      blobs += entries[at].blob + '\n';
      bytes += size;
    }
    const std::string output = git({"cat-file", "--batch"}, blobs);
    std::string_view rest = output;
    for (Target* target : batch) {
      const size_t begin = rest.find('\n') + 1;
      const size_t size = blob_size(rest.substr(0, begin - 1));
      keep_content(*target, rest.substr(begin, size));
      rest = rest.substr(begin + size + 1);
    }
  }
}

}  // namespace

std::vector<Target> changed_targets(const Changes& changes) {
  // Outside a repository this fails with a clear message, where `git diff` would compare two files.
  const std::string to_root(trim(git({"rev-parse", "--show-cdup"})));
  const std::vector<Entry> entries = changed_files(changes);
  std::map<std::string, std::vector<LineRange>> lines;
  if (!changes.revision.empty()) lines = changed_lines(changes);

  std::vector<Target> targets;
  for (const Entry& entry : entries) {
    targets.push_back({to_root + entry.path});
    if (!changes.revision.empty()) targets.back().changed_lines = lines[entry.path];
  }
  if (changes.is_staged) {
    read_from_index(entries, targets);
    return targets;
  }

  // A file that git does not track yet is new from its first line to its last.
  Words untracked = {"ls-files", "-z", "--others", "--exclude-standard", "--", to_root + '.'};
  if (!changes.paths.empty()) untracked.pop_back();
  untracked.insert(untracked.end(), changes.paths.begin(), changes.paths.end());
  const std::string names = git(std::move(untracked));
  for (const std::string_view name : split(names, kNul)) {
    std::error_code ignored;
    if (is_regular_file(std::filesystem::symlink_status(name, ignored))) targets.push_back({std::string(name)});
  }
  return targets;
}

std::string staged_content(const std::string& path, size_t limit) {
  std::string content = git({"cat-file", "blob", ":./" + path}, "", limit + 1);
  if (content.size() > limit) throw Error(ErrorCode::kLimitReached, "the file is too large");
  return content;
}

}  // namespace guard::scan
