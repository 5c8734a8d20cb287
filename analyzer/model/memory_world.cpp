#include "model/memory_world.h"

#include <algorithm>

#include "base/paths.h"

namespace guard {

MemoryWorld::MemoryWorld() : variables{{"HOME", kHome}, {"USER", "dev"}} {
  add_file(".git/HEAD", "ref: refs/heads/main\n");
}

std::string MemoryWorld::add_path(std::string_view path) {
  std::string absolute = join_path(kProject, path);
  for (std::string_view child = absolute; child != "/"; child = parent_path(child)) {
    directories_[std::string(parent_path(child))].emplace(base_name(child));
  }
  return absolute;
}

void MemoryWorld::add_file(std::string_view path, std::string content, bool is_tracked) {
  const std::string absolute = add_path(path);
  files_[absolute] = std::move(content);
  if (is_tracked) tracked_.insert(absolute);
}

void MemoryWorld::add_link(std::string_view path, std::string target) { links_[add_path(path)] = std::move(target); }

std::optional<std::string> MemoryWorld::variable(std::string_view name) const {
  const auto found = variables.find(name);
  return found == variables.end() ? std::nullopt : std::optional(found->second);
}

FileKind MemoryWorld::kind(const std::string& path) const {
  const std::string real = resolve(path).value_or("");
  return files_.contains(real)         ? FileKind::kFile
         : directories_.contains(real) ? FileKind::kDirectory
                                       : FileKind::kMissing;
}

std::optional<std::string> MemoryWorld::link_target(const std::string& path) const {
  const auto found = links_.find(path);
  return found == links_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> MemoryWorld::read(const std::string& path, size_t limit) const {
  const auto found = files_.find(resolve(path).value_or(""));
  return found == files_.end() ? std::nullopt : std::optional(found->second.substr(0, limit));
}

std::vector<std::string> MemoryWorld::list(const std::string& directory) const {
  const auto found = directories_.find(resolve(directory).value_or(""));
  return found == directories_.end() ? std::vector<std::string>()
                                     : std::vector(found->second.begin(), found->second.end());
}

bool MemoryWorld::is_tracked(const std::string& path) const {
  return std::any_of(tracked_.begin(), tracked_.end(),
                     [&](const std::string& file) { return is_at_or_under(file, path); });
}

}  // namespace guard
