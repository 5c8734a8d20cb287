#include "scan/targets.h"

#include <sys/stat.h>

#include <filesystem>
#include <set>
#include <utility>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/process.h"
#include "base/strings.h"
#include "machine/disk_world.h"
#include "scan/ignore.h"

namespace guard::scan {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMaxIgnoreBytes = size_t{1} << 20;

class Finder {
 public:
  explicit Finder(const std::string& root) : root_(root) {}

  void add_folder(const std::string& folder) {
    const std::string path = absolute(folder);
    if (!DiskWorld().nearest_with(path, ".git").empty() && add_by_git(folder)) return;
    std::vector<std::string_view> above;
    for (std::string_view at = path; is_strictly_under(at, root_);) above.push_back(at = parent_path(at));
    IgnoreRules rules;
    std::for_each(above.rbegin(), above.rend(), [&](auto parent) { add_ignore_file(std::string(parent), rules); });
    walk(folder, std::move(rules));
  }

  // However often and by whichever spelling a file was named.
  void drop_repeats() {
    std::set<std::string> seen;
    std::erase_if(targets,
                  [&](auto& target) { return target.failure.empty() && !seen.insert(absolute(target.path)).second; });
  }

  std::vector<Target> targets;

 private:
  [[nodiscard]] std::string absolute(std::string_view path) const { return normalize_path(join_path(cwd_, path)); }

  static bool has_repository(const std::string& folder) {
    std::error_code ignored;
    return fs::exists(folder + "/.git", ignored);
  }

  static ProcessResult git_in(const std::string& folder, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"git", "-c", "core.fsmonitor=false"});
    // In a hook these point at one repository, and the folder may be another.
    return run_process({.argv = std::move(arguments),
                        .directory = folder,
                        .environment = {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "LC_ALL=C"}});
  }

  // False when git cannot help: it is missing, it distrusts the repository, or it ignores the very folder.
  bool add_by_git(const std::string& folder) {
    const ProcessResult listed = git_in(folder, {"ls-files", "-z", "--cached", "--others", "--exclude-standard"});
    if (listed.status != 0) return false;
    if (listed.output.empty() && git_in(folder, {"check-ignore", "-q", "."}).status == 0) return false;
    for (const std::string_view warning : split(listed.errors, "\n")) {
      if (contains(warning, "could not open")) targets.push_back({.path = folder, .failure = std::string(warning)});
    }
    std::string_view previous;
    for (const std::string_view name : split(listed.output, std::string_view("\0", 1))) {
      if (std::exchange(previous, name) == name) continue;  // a conflict is listed for each side
      std::string path = join_path(folder, name);
      struct stat status {};
      if (lstat(path.c_str(), &status) != 0) {
        // A file that was deleted holds nothing, but any other fault is reported when the file is read.
        if (errno != ENOENT && errno != ENOTDIR) targets.push_back({std::move(path)});
      } else if (S_ISREG(status.st_mode)) {
        targets.push_back({std::move(path), static_cast<size_t>(status.st_size)});
      } else if (S_ISDIR(status.st_mode) && has_repository(path) && name != "./") {
        add_folder(path);  // a submodule, or a repository of its own
      }
    }
    return true;
  }

  void add_ignore_file(const std::string& folder, IgnoreRules& rules) {
    const std::string path = join_path(folder, ".gitignore");
    try {
      rules.add(absolute(folder), read_file_if_present(path, kMaxIgnoreBytes).value_or(""));
    } catch (const Error& error) {
      targets.push_back({.path = path, .failure = error.what()});
    }
  }

  void walk(const std::string& folder, IgnoreRules rules) {
    add_ignore_file(folder, rules);
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
      std::error_code ignored;
      const std::string& path = entry->path().native();
      if (entry->is_symlink(ignored) || base_name(path) == ".git") continue;
      const bool is_folder = entry->is_directory(ignored);
      if (rules.matches(absolute(path), is_folder)) continue;
      if (entry->is_regular_file(ignored)) targets.push_back({path, entry->file_size(ignored)});
      if (is_folder && !(has_repository(path) && add_by_git(path))) walk(path, rules);
    }
    if (error) targets.push_back({.path = folder, .failure = "cannot list this folder: " + error.message()});
  }

  const std::string& root_;
  std::string cwd_ = current_directory();
};

}  // namespace

std::vector<Target> find_targets(const std::vector<std::string>& paths, const std::string& root) {
  Finder finder(root);
  for (const std::string& path : paths) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
      finder.add_folder(path);
    } else {
      finder.targets.push_back({.path = path, .size = fs::file_size(path, ignored), .is_named = true});
    }
  }
  if (paths.size() > 1) finder.drop_repeats();
  return std::move(finder.targets);
}

}  // namespace guard::scan
