#include "base/paths.h"

#include "base/strings.h"

namespace guard {
namespace {

std::string_view without_trailing_slashes(std::string_view path) {
  while (path.size() > 1 && path.ends_with('/')) path.remove_suffix(1);
  return path;
}

}  // namespace

std::string join_path(std::string_view directory, std::string_view path) {
  if (path.starts_with('/') || directory.empty()) return std::string(path);
  return cat(directory, directory.ends_with('/') ? "" : "/", path);
}

std::string normalize_path(std::string_view path) {
  const bool absolute = path.starts_with('/');
  if (absolute && !path.ends_with('/') && !path.ends_with('.') && !contains(path, "//") && !contains(path, "./")) {
    return std::string(path);
  }
  std::vector<std::string_view> kept;
  for (const std::string_view part : split(path, "/")) {
    if (part == ".." && !kept.empty() && kept.back() != "..") {
      kept.pop_back();
    } else if (part != "." && !(part == ".." && absolute)) {
      kept.push_back(part);
    }
  }
  if (absolute) return '/' + join(kept, "/");
  return kept.empty() ? "." : join(kept, "/");
}

std::string_view base_name(std::string_view path) {
  path = without_trailing_slashes(path);
  return path == "/" ? path : path.substr(path.rfind('/') + 1);
}

std::string_view parent_path(std::string_view path) {
  path = without_trailing_slashes(path);
  const size_t slash = path.rfind('/');
  return slash == std::string_view::npos ? "." : without_trailing_slashes(path.substr(0, slash + 1));
}

bool is_strictly_under(std::string_view path, std::string_view directory) {
  return !directory.empty() && path.size() > directory.size() && path.starts_with(directory) &&
         (directory == "/" || path[directory.size()] == '/');
}

bool is_at_or_under(std::string_view path, std::string_view directory) {
  return path == directory || is_strictly_under(path, directory);
}

}  // namespace guard
