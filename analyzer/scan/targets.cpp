#include "scan/targets.h"

#include <filesystem>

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

  std::vector<Target> targets;

 private:
  [[nodiscard]] std::string absolute(std::string_view path) const { return normalize_path(join_path(cwd_, path)); }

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
    for (const std::string_view name : split(listed.output, std::string_view("\0", 1))) {
      std::string path = join_path(folder, name);
      std::error_code ignored;
      const fs::file_type type = fs::symlink_status(path, ignored).type();
      // A folder here is a submodule, or a repository of its own.
      if (type == fs::file_type::directory && fs::exists(path + "/.git", ignored) && name != "./") add_folder(path);
      if (type == fs::file_type::regular || type == fs::file_type::none) targets.push_back({std::move(path)});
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
      if (entry->is_regular_file(ignored)) targets.push_back({path});
      if (is_folder && !(fs::exists(path + "/.git", ignored) && add_by_git(path))) walk(path, rules);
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
      finder.targets.push_back({.path = path, .is_named = true});
    }
  }
  return std::move(finder.targets);
}

}  // namespace guard::scan
