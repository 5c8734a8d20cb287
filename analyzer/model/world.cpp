#include "model/world.h"

#include "base/paths.h"
#include "base/strings.h"
#include "model/text.h"

namespace guard {
namespace {

constexpr int kMaxLinks = 40;
constexpr size_t kMaxPathBytes = 4096;

void push_parts(std::vector<std::string>& stack, std::string_view path) {
  const std::vector<std::string_view> parts = split(path, "/");
  stack.insert(stack.end(), parts.rbegin(), parts.rend());
}

}  // namespace

std::optional<std::string> World::resolve(std::string_view path, bool follow_last) const {
  std::vector<std::string> pending;
  push_parts(pending, path);
  std::string resolved;
  for (int links = 0; !pending.empty();) {
    const std::string part = std::move(pending.back());
    pending.pop_back();
    const size_t parent_size = resolved.size();
    if (part == "..") resolved.resize(resolved.empty() ? 0 : resolved.rfind('/'));
    if (part == ".." || part == ".") continue;
    resolved.append("/").append(part);
    if ((pending.empty() && !follow_last) || resolved.size() > kMaxPathBytes || has_hole(resolved)) continue;
    const std::optional<std::string> target = link_target(resolved);
    if (!target) continue;
    if (++links > kMaxLinks) return std::nullopt;
    resolved.resize(target->starts_with('/') ? 0 : parent_size);
    push_parts(pending, *target);
  }
  return resolved.empty() ? "/" : resolved;
}

std::string World::nearest_with(std::string_view directory, std::string_view name) const {
  if (!directory.starts_with('/') || directory.size() > kMaxPathBytes || has_hole(directory)) return "";
  for (;; directory = parent_path(directory)) {
    if (kind(join_path(directory, name)) != FileKind::kMissing) return std::string(directory);
    if (directory == "/") return "";
  }
}

std::string World::git_directory(const std::string& work_tree) const {
  constexpr std::string_view kPrefix = "gitdir:";
  std::string path = join_path(work_tree, ".git");
  const std::optional<std::string> pointer = read(path, kMaxPathBytes);
  if (!pointer || !pointer->starts_with(kPrefix)) return path;
  return normalize_path(join_path(work_tree, trim(std::string_view(*pointer).substr(kPrefix.size()))));
}

std::string World::common_git_directory(const std::string& git) const {
  const std::optional<std::string> common = read(git + "/commondir", kMaxPathBytes);
  return common ? join_path(git, trim(*common)) : git;
}

}  // namespace guard
