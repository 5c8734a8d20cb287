#include "hooks/pending_writes.h"

#include "base/budget.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "machine/disk_world.h"

namespace guard {

std::string tool_path(std::string_view cwd, std::string_view path) {
  const bool is_in_home = path == "~" || path.starts_with("~/");
  return normalize_path(is_in_home ? cat(environment_value("HOME"), path.substr(1)) : join_path(cwd, path));
}

std::optional<std::string> PendingWrites::content(std::string_view path) {
  // Each edit goes over the whole file, so very many edits of a large one would take quadratic time.
  if (bytes_handed_out_ > kMaxPayloadBytes) return std::nullopt;
  const std::string absolute = tool_path(cwd_, path);
  const DiskWorld disk;
  std::optional<std::string> bytes = "";
  if (const auto earlier = writes_.find(absolute); earlier != writes_.end()) {
    if (!earlier->second.deletes) bytes = earlier->second.content;
  } else if (disk.kind(absolute) != FileKind::kMissing) {
    bytes = disk.read(absolute, kMaxCommandBytes + 1);
  }
  bytes_handed_out_ += bytes ? bytes->size() : 0;
  return bytes && bytes->size() > kMaxCommandBytes ? std::nullopt : bytes;
}

void PendingWrites::write(std::string_view path, std::optional<std::string> content) {
  const std::string absolute = tool_path(cwd_, path);
  writes_[absolute] = {.path = absolute, .content = std::move(content)};
}

void PendingWrites::remove(std::string_view path) {
  const std::string absolute = tool_path(cwd_, path);
  writes_[absolute] = {.path = absolute, .deletes = true};
}

std::vector<FileWrite> PendingWrites::finish() && {
  std::vector<FileWrite> writes;
  writes.reserve(writes_.size());
  for (auto& [path, write] : writes_) writes.push_back(std::move(write));
  return writes;
}

}  // namespace guard
