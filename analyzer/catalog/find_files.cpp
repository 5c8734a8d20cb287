#include "catalog/find_files.h"

#include <sys/stat.h>
#include <unistd.h>

#include <set>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"

namespace guard {
namespace {

constexpr size_t kMaxNames = 100'000;

struct Search {
  // False when the path is no folder.
  bool enter(const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0 || !S_ISDIR(status.st_mode)) return false;
    if (!entered.emplace(status.st_dev, status.st_ino).second) return true;
    const std::vector<std::string> names = list_directory(path);
    if (names.empty() && access(path.c_str(), R_OK) != 0) files.push_back(path);
    if ((names_seen += names.size()) > kMaxNames) {
      throw Error(ErrorCode::kLimitReached, cat("this folder holds more than ", kMaxNames, " files"), root);
    }
    for (const std::string& name : names) {
      // Editors keep lock files and backups under names that start with a dot.
      if (name.starts_with('.')) continue;
      const std::string lower = to_lower(name);
      if (std::any_of(endings.begin(), endings.end(), [&](auto ending) { return lower.ends_with(ending); })) {
        files.push_back(join_path(path, name));
      } else {
        enter(join_path(path, name));
      }
    }
    return true;
  }

  const std::string& root;
  std::initializer_list<std::string_view> endings;
  std::vector<std::string> files;
  std::set<std::pair<dev_t, ino_t>> entered;
  size_t names_seen = 0;
};

}  // namespace

std::vector<std::string> find_files(const std::string& path, std::initializer_list<std::string_view> endings) {
  Search search{path, endings};
  return search.enter(path) ? std::move(search.files) : std::vector{path};
}

}  // namespace guard
