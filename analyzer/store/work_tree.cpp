#include "store/work_tree.h"

#include <sys/stat.h>

#include <charconv>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/process.h"
#include "base/strings.h"
#include "machine/disk_world.h"

namespace guard {
namespace {

// A host that tires of waiting for its hook runs the command.
constexpr std::chrono::seconds kGitTimeout{10};

// git is to run nothing of the repository's, and to notice every change.
constexpr const char* kSettings[] = {"core.hooksPath=/dev/null", "core.fsmonitor=false", "core.trustctime=true",
                                     "core.checkStat=default"};

std::vector<std::string_view> records_of(std::string_view output) { return split(output, std::string_view("\0", 1)); }

std::string octal(unsigned number) {
  char digits[12];
  return {digits, std::to_chars(digits, std::end(digits), number, 8).ptr};
}

}  // namespace

FileState read_file_state(const std::string& path, size_t limit) {
  const DiskWorld world;
  struct stat status {};
  if (world.resolve(path, false) != path) return {};
  if (lstat(path.c_str(), &status) != 0) {
    if (errno == ENOENT || errno == ENOTDIR) return {};
    throw Error::from_errno(ErrorCode::kUnreadableFile, "read", path);
  }
  if (S_ISLNK(status.st_mode)) return {S_IFLNK, world.link_target(path).value_or("")};
  if (!S_ISREG(status.st_mode)) return {};
  if (static_cast<size_t>(status.st_size) > limit) throw Error(ErrorCode::kLimitReached, "too large", path);
  return {status.st_mode, read_file(path, limit)};
}

bool is_occupied(const std::string& path) {
  struct stat status {};
  return lstat(path.c_str(), &status) == 0;
}

WorkTree::WorkTree(std::string root) : root(std::move(root)), settings_(std::begin(kSettings), std::end(kSettings)) {
  read_configuration();
  head = trim(git({"rev-list", "--ignore-missing", "--max-count=1", "HEAD", "--"}));
  read_index();
  read_status();
}

std::string WorkTree::git(std::vector<std::string> arguments, std::string input, size_t limit) const {
  const std::string name = arguments.front();
  for (const std::string& setting : settings_) arguments.insert(arguments.begin(), {"-c", setting});
  arguments.insert(arguments.begin(), {"git", "--no-optional-locks"});
  ProcessResult result =
      run_process({.argv = std::move(arguments),
                   .directory = root,
                   .environment = {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_NO_LAZY_FETCH=1",
                                   cat("GIT_CEILING_DIRECTORIES=", parent_path(root))},
                   .input = std::move(input),
                   .timeout = kGitTimeout,
                   .output_limit = limit + 1});
  if (result.output.size() > limit) throw Error(ErrorCode::kLimitReached, "too large", root);
  if (result.status == 0) return std::move(result.output);
  const std::string_view cause = std::string_view(result.errors).substr(0, result.errors.find('\n'));
  throw Error(ErrorCode::kProgramFailed, cat("git ", name, result.timed_out ? " took too long" : " failed: ", cause));
}

void WorkTree::read_configuration() {
  const std::string keys = git({"config", "--list", "--name-only", "-z"});
  for (const std::string_view key : records_of(keys)) {
    if (key == "core.worktree" && git({"rev-parse", "--show-toplevel"}) != root + '\n') {
      throw Error(ErrorCode::kProgramFailed, "core.worktree points git at another folder", root);
    }
    // git would run a filter to see whether a file has changed. Without it the file counts as changed, and is saved.
    if (!key.starts_with("filter.")) continue;
    if (contains(key, '=')) throw Error(ErrorCode::kProgramFailed, cat("cannot turn off ", key));
    settings_.push_back(cat(key, '='));
  }
}

void WorkTree::read_index() {
  const std::string listing = git({"ls-files", "--stage", "-v", "-z"});
  for (const std::string_view record : records_of(listing)) {
    // TAG MODE OBJECT STAGE <tab> PATH
    const size_t tab = record.find('\t');
    const std::vector<std::string_view> fields = split(record.substr(0, tab), " ");
    Entry& entry = tracked[std::string(record.substr(tab + 1))];
    entry.mode = parse_integer(fields.at(1), 8).value_or(0);
    entry.object = fields.at(2);
    entry.is_unmerged = fields.at(3) != "0";
    // A sparse checkout leaves most files out on purpose.
    const bool is_left_out =
        fields[0] == "S" && DiskWorld().kind(join_path(root, record.substr(tab + 1))) == FileKind::kMissing;
    entry.is_modified = fields[0] != "H" && !is_left_out;
  }
}

void WorkTree::read_status() {
  const std::string status = git({"status", "--porcelain=v1", "-z", "--no-renames", "--untracked-files=all",
                                  "--ignored=matching", "--ignore-submodules=all"});
  for (const std::string_view record : records_of(status)) {
    std::string path(record.substr(3));
    if (record[0] == '?' || record[0] == '!') {
      (record[0] == '?' ? untracked : ignored).insert(std::move(path));
      continue;
    }
    Entry& entry = tracked[path];
    entry.is_staged = record[0] != ' ' && !entry.is_unmerged;
    entry.is_modified |= record[1] != ' ';
  }
}

std::vector<std::string> WorkTree::read_objects(const std::vector<std::string>& objects, size_t limit) const {
  constexpr size_t kMaxHeaderBytes = 32;
  std::vector<std::string> contents;
  if (objects.empty()) return contents;
  const std::string output =
      git({"cat-file", "--batch=%(objectsize)"}, join(objects, "\n") + '\n', limit + objects.size() * kMaxHeaderBytes);
  std::string_view rest = output;
  for (const std::string& object : objects) {
    const size_t start = rest.find('\n') + 1;
    const std::optional<long long> size = parse_integer(rest.substr(0, start - 1));
    if (!size || start + *size >= rest.size()) throw Error(ErrorCode::kProgramFailed, "git lacks the object " + object);
    contents.emplace_back(rest.substr(start, *size));
    rest.remove_prefix(start + *size + 1);
  }
  return contents;
}

std::set<std::string> WorkTree::committed_since(const std::string& commit) const {
  if (head.empty() || head == commit) return {};
  std::vector<std::string> range = {"rev-list", "--ignore-missing", head};
  if (!commit.empty()) range.push_back('^' + commit);
  const std::string names =
      git({"diff-tree", "--stdin", "-r", "-c", "--root", "--name-only", "--no-commit-id", "-z"}, git(range));
  const std::vector<std::string_view> paths = records_of(names);
  return {paths.begin(), paths.end()};
}

std::vector<std::string> WorkTree::files_in(const std::vector<std::string>& revisions) const {
  if (revisions.empty()) return {};
  // For a word that names nothing the answer is `WORD missing`.
  const std::string answers = git({"cat-file", "--batch-check=%(objectname)"}, join(revisions, "\n") + '\n');
  std::vector<std::string> objects = {"rev-parse"};
  for (const std::string_view answer : split(answers, "\n")) {
    const size_t space = answer.rfind(' ');
    objects.push_back(space == std::string_view::npos ? std::string(answer)
                                                      : cat("--remotes=*/", answer.substr(0, space)));
  }
  std::vector<std::string> files;
  const std::string trees = git(objects);
  for (const std::string_view tree : split(trees, "\n")) {
    const std::string names = git({"ls-tree", "-r", "-z", "--name-only", std::string(tree)});
    for (const std::string_view name : records_of(names)) files.emplace_back(name);
  }
  return files;
}

bool WorkTree::recurses_into_submodules() const {
  return trim(git({"config", "--type=bool", "--default=false", "submodule.recurse"})) == "true";
}

void WorkTree::stage(const std::vector<Staged>& files) const {
  if (files.empty()) return;
  std::string blobs;
  std::string entries;
  for (const auto& [path, object, state] : files) {
    if (state.mode != 0) blobs += cat("blob\ndata ", state.bytes.size(), '\n', state.bytes, '\n');
    // Mode 0 takes the path out of the index.
    entries += cat(octal(state.mode), ' ', state.mode == 0 ? std::string(head.size(), '0') : object, '\t', path, '\0');
  }
  git({"fast-import", "--quiet"}, std::move(blobs));
  git({"update-index", "-z", "--index-info"}, std::move(entries));
}

}  // namespace guard
