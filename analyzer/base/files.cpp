#include "base/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <filesystem>
#include <utility>

#include "base/error.h"
#include "base/paths.h"
#include "base/strings.h"

namespace guard {

namespace {

std::string read_to_end(int descriptor, const struct stat& status, size_t limit, std::string_view name) {
  // The buffer starts no larger than it must, since each page that it touches costs the hook a fault.
  const bool is_file = S_ISREG(status.st_mode);
  std::string bytes(std::min(is_file ? std::max<size_t>(status.st_size, 64) : 2048, limit) + 1, '\0');
  size_t size = 0;
  for (;;) {
    if (size == bytes.size()) bytes.resize(std::min(size * 4, limit + 1));
    const ssize_t count = read(descriptor, bytes.data() + size, bytes.size() - size);
    if (count == 0) break;
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) throw Error::from_errno(ErrorCode::kUnreadableFile, "read", name);
    size += count;
    if (size > limit) {
      throw Error(ErrorCode::kLimitReached, cat("larger than the limit of ", limit, " bytes"), std::string(name));
    }
    if (is_file && size < bytes.size() && std::cmp_equal(size, status.st_size)) break;
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace

FileDescriptor::~FileDescriptor() {
  if (number_ >= 0) close(number_);
}

std::string read_all(int descriptor, size_t limit, std::string_view name) {
  struct stat status {};
  fstat(descriptor, &status);
  return read_to_end(descriptor, status, limit, name);
}

std::optional<std::string> read_file_if_present(const std::string& path, size_t limit) {
  const FileDescriptor file(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
  if (!file && (errno == ENOENT || errno == ENOTDIR)) return std::nullopt;
  struct stat status {};
  if (!file || fstat(file.get(), &status) != 0) throw Error::from_errno(ErrorCode::kUnreadableFile, "open", path);
  if (!S_ISREG(status.st_mode)) throw Error(ErrorCode::kUnreadableFile, "not a regular file", path);
  return read_to_end(file.get(), status, limit, path);
}

std::string read_file(const std::string& path, size_t limit) {
  std::optional<std::string> bytes = read_file_if_present(path, limit);
  if (!bytes) throw Error(ErrorCode::kUnreadableFile, "no such file", path);
  return std::move(*bytes);
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(count);
  }
  return true;
}

void write_file_atomically(const std::string& path, std::string_view bytes, mode_t mode) {
  std::error_code ignored;
  const std::filesystem::path resolved = std::filesystem::weakly_canonical(path, ignored);
  const std::string target = resolved.empty() ? path : resolved.string();
  std::filesystem::create_directories(parent_path(target), ignored);
  struct stat status {};
  if (stat(target.c_str(), &status) == 0) mode = status.st_mode & 07777U;

  constexpr std::string_view kPattern = ".XXXXXX";
  std::string temporary =
      cat(parent_path(target), '/', base_name(target).substr(0, NAME_MAX - kPattern.size()), kPattern);
  const FileDescriptor file(mkstemp(temporary.data()));
  if (!file) throw Error::from_errno(ErrorCode::kUnwritableFile, "write", path);
  if (!write_all(file.get(), bytes) || fchmod(file.get(), mode) != 0 || fsync(file.get()) != 0 ||
      rename(temporary.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    unlink(temporary.c_str());
    errno = cause;
    throw Error::from_errno(ErrorCode::kUnwritableFile, "write", path);
  }
}

std::vector<std::string> list_directory(const std::string& path) {
  std::vector<std::string> names;
  DIR* directory = opendir(path.c_str());
  if (directory == nullptr) return names;
  while (const dirent* entry = readdir(directory)) {
    if (!is_one_of(entry->d_name, {".", ".."})) names.emplace_back(entry->d_name);
  }
  closedir(directory);
  std::sort(names.begin(), names.end());
  return names;
}

std::string current_directory() {
  char path[PATH_MAX];
  return getcwd(path, sizeof path) == nullptr ? "" : path;
}

std::string_view environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace guard
