#include "machine/disk_world.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <climits>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "base/directories.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "machine/git_index.h"

namespace guard {
namespace {

constexpr size_t kMaxIndexBytes = size_t{256} << 20;
constexpr size_t kMaxConfigBytes = size_t{1} << 20;

}  // namespace

std::optional<std::string> DiskWorld::variable(std::string_view name) const {
  const char* value = std::getenv(std::string(name).c_str());
  return value == nullptr ? std::nullopt : std::optional<std::string>(value);
}

FileKind DiskWorld::kind(const std::string& path) const {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return FileKind::kMissing;
  return S_ISREG(status.st_mode) ? FileKind::kFile : S_ISDIR(status.st_mode) ? FileKind::kDirectory : FileKind::kOther;
}

std::optional<std::string> DiskWorld::link_target(const std::string& path) const {
  char target[PATH_MAX];
#ifdef __APPLE__
  uint32_t capacity = sizeof target;
  if (path == kRunningProgram && _NSGetExecutablePath(target, &capacity) == 0) return resolve(target);
#endif
  const ssize_t size = readlink(path.c_str(), target, sizeof target);
  return size < 0 ? std::nullopt : std::optional(std::string(target, size));
}

std::optional<std::string> DiskWorld::read(const std::string& path, size_t limit) const {
  // Even opening a device or a FIFO can have an effect, so its kind is looked at first.
  struct stat status {};
  if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  const FileDescriptor file(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  std::string bytes(std::min<size_t>(status.st_size, limit), '\0');
  const ssize_t size = file ? ::read(file.get(), bytes.data(), bytes.size()) : -1;
  if (size < 0) return std::nullopt;
  bytes.resize(size);
  return bytes;
}

std::vector<std::string> DiskWorld::list(const std::string& directory) const { return list_directory(directory); }

bool DiskWorld::is_tracked(const std::string& path) const {
  const std::string work_tree = nearest_with(parent_path(path), ".git");
  if (work_tree.empty()) return false;
  const std::string git = git_directory(work_tree);
  const std::string common = common_git_directory(git);
  const bool has_long_hashes =
      contains(read(common + "/config", kMaxConfigBytes).value_or(""), "objectformat = sha256");
  const std::string_view relative = std::string_view(path).substr(work_tree == "/" ? 1 : work_tree.size() + 1);
  const auto lists = [&](const std::string& name) {
    return index_lists(read(join_path(git, name), kMaxIndexBytes).value_or(""), relative, has_long_hashes ? 32 : 20);
  };
  if (lists("index")) return true;
  // With core.splitIndex most entries are in a shared file.
  const std::vector<std::string> names = list(git);
  return std::any_of(names.begin(), names.end(),
                     [&](auto& name) { return name.starts_with("sharedindex.") && lists(name); });
}

}  // namespace guard
