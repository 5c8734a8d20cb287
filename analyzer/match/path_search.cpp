#include "match/path_search.h"

#include "base/paths.h"
#include "base/strings.h"
#include "match/path_patterns.h"

namespace guard {
namespace {

constexpr size_t kMaxEntriesSeen = 100'000;

class Search {
 public:
  Search(const World& world, Wildcards wildcards, std::string_view within)
      : world_(world), wildcards_(wildcards), within_(within) {}

  [[nodiscard]] bool is_exhausted() const { return seen_ > kMaxEntriesSeen; }

  std::vector<std::string> step(const std::vector<std::string>& folders, std::string_view part) {
    if (part == "**" && wildcards_ == Wildcards::kPolicy) return with_all_subfolders(folders);
    std::vector<std::string> paths;
    for (const std::string& folder : folders) add_entries(folder, part, paths);
    return paths;
  }

 private:
  std::vector<std::string> with_all_subfolders(std::vector<std::string> folders) {
    for (size_t at = 0; at < folders.size(); ++at) {
      for (const std::string& name : list(folders[at])) {
        std::string path = join_path(folders[at], name);
        if (is_wanted(path) && world_.kind(path) == FileKind::kDirectory && !world_.link_target(path)) {
          folders.push_back(std::move(path));
        }
      }
    }
    return folders;
  }

  void add_entries(const std::string& folder, std::string_view part, std::vector<std::string>& paths) {
    const bool is_pattern = wildcards_ != Wildcards::kNone && has_wildcard(part);
    for (const std::string& name : is_pattern ? list(folder) : std::vector{std::string(part)}) {
      if (!may_be_name(part, name, is_pattern) && !(wildcards_ == Wildcards::kPolicy && glob_matches(part, name)))
        continue;
      std::string path = join_path(folder, name);
      if (is_wanted(path) && (world_.kind(path) != FileKind::kMissing || world_.link_target(path))) {
        paths.push_back(std::move(path));
      }
    }
  }

  std::vector<std::string> list(const std::string& folder) {
    std::vector<std::string> names = is_exhausted() ? std::vector<std::string>() : world_.list(folder);
    seen_ += names.size();
    return names;
  }

  [[nodiscard]] bool is_wanted(std::string_view path) const {
    return may_cover(within_, path, true) || may_be_within(within_, path, true);
  }

  const World& world_;
  Wildcards wildcards_;
  std::string_view within_;
  size_t seen_ = 0;
};

}  // namespace

std::optional<std::vector<std::string>> find_paths(const World& world, std::string_view pattern, Wildcards wildcards,
                                                   std::string_view within) {
  Search search(world, wildcards, within);
  std::vector<std::string> paths = {"/"};
  for (const std::string_view part : split(pattern, "/")) paths = search.step(paths, part);
  if (search.is_exhausted()) return std::nullopt;
  std::erase_if(paths, [&](const std::string& path) { return !may_cover(within, path, true); });
  return paths;
}

}  // namespace guard
