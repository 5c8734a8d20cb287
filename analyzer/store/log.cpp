#include "store/log.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "base/error.h"
#include "base/paths.h"
#include "base/strings.h"
#include "store/state_files.h"

namespace guard {
namespace {

constexpr size_t kChunkBytes = 64 << 10;
constexpr int kOpenFlags = O_NONBLOCK | O_NOCTTY | O_CLOEXEC;

std::string current_path(std::string_view name) { return state_path(cat(name, ".jsonl")); }
std::string older_path(std::string_view name) { return state_path(cat(name, ".old.jsonl")); }

int open_to_append(const std::string& path) {
  const auto try_open = [&] { return open(path.c_str(), O_RDWR | O_APPEND | O_CREAT | kOpenFlags, 0600); };
  const int file = try_open();
  if (file >= 0 || errno != ENOENT) return file;
  make_private_directory(std::string(parent_path(path)));
  return try_open();
}

int open_to_read(const std::string& path) {
  const int file = open(path.c_str(), O_RDONLY | kOpenFlags);
  if (file < 0 && errno != ENOENT) throw Error::from_errno(ErrorCode::kUnreadableFile, "open", path);
  return file;
}

bool is_still_at(int file, const std::string& path) {
  struct stat opened {};
  struct stat named {};
  return fstat(file, &opened) == 0 && stat(path.c_str(), &named) == 0 && opened.st_ino == named.st_ino;
}

// A writer that was killed leaves a line without an end, to which a racing one may have added its whole record.
Json parse_record(std::string_view line) {
  constexpr std::string_view kStart = R"({"version":)";
  // Searching backwards is slow, so only a line with a second start pays for it.
  const size_t start = line.find(kStart, 1) == std::string_view::npos ? 0 : line.rfind(kStart);
  return line.substr(start).starts_with(kStart) ? parse_stored(line.substr(start), kLogVersion) : Json();
}

}  // namespace

Json new_record() { return Json::object({{"version", kLogVersion}}); }

void append_record(std::string_view name, const Json& record, size_t max_bytes) {
  const std::string path = current_path(name);
  const FileDescriptor file(open_to_append(path));
  struct stat status {};
  if (!file || fstat(file.get(), &status) != 0) throw Error::from_errno(ErrorCode::kUnwritableFile, "open", path);
  if (!S_ISREG(status.st_mode)) throw Error(ErrorCode::kUnwritableFile, "not a regular file", path);

  char last = '\n';
  const bool is_torn = status.st_size > 0 && pread(file.get(), &last, 1, status.st_size - 1) == 1 && last != '\n';
  const std::string line = cat(is_torn ? "\n" : "", record.dump(), '\n');
  if (!write_all(file.get(), line)) throw Error::from_errno(ErrorCode::kUnwritableFile, "write", path);

  // Of several writers that see a full file, only one may move it, or a new file would replace the old records.
  if (status.st_size + line.size() >= max_bytes / 2 && flock(file.get(), LOCK_EX | LOCK_NB) == 0 &&
      is_still_at(file.get(), path)) {
    std::rename(path.c_str(), older_path(name).c_str());
  }
}

LogReader::LogReader(std::string_view name) : path_(current_path(name)), file_(open_to_read(older_path(name))) {}

void LogReader::read(const RecordVisitor& visit) {
  drain(visit);
  if (is_still_at(file_->get(), path_)) return;
  const int next = open_to_read(path_);
  if (next < 0) return;
  drain(visit);
  file_.emplace(next);
  unfinished_.clear();
  drain(visit);
}

void LogReader::drain(const RecordVisitor& visit) {
  std::string chunk(kChunkBytes, '\0');
  for (ssize_t size = 0; (size = ::read(file_->get(), chunk.data(), chunk.size())) > 0;) {
    unfinished_.append(chunk, 0, size);
    const size_t end = unfinished_.rfind('\n') + 1;
    any_part(std::string_view(unfinished_).substr(0, end), '\n', [&](std::string_view line) {
      if (const Json record = parse_record(line); !record.is_null()) visit(record);
      return false;
    });
    unfinished_.erase(0, end);
  }
}

}  // namespace guard
