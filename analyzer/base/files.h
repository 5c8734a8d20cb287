#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace guard {

// Owns a file descriptor.
class FileDescriptor {
 public:
  explicit FileDescriptor(int number = -1) : number_(number) {}
  FileDescriptor(const FileDescriptor&) = delete;
  FileDescriptor& operator=(const FileDescriptor&) = delete;
  ~FileDescriptor();

  [[nodiscard]] int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_;
};

// Reads to the end. Throws kLimitReached past `limit` bytes; `name` is for the messages.
std::string read_all(int descriptor, size_t limit, std::string_view name);

// The content of a regular file, or nothing when the path does not exist. Any other failure throws.
// A FIFO or a device is refused without waiting on it.
std::optional<std::string> read_file_if_present(const std::string& path, size_t limit);
std::string read_file(const std::string& path, size_t limit);

bool write_all(int descriptor, std::string_view bytes);

// Replaces the file in one step, through a symlink if `path` is one, and makes its folders.
// A file that exists keeps its mode; a new one gets `mode`.
void write_file_atomically(const std::string& path, std::string_view bytes, mode_t mode = 0644);

// Sorted names; none when the folder cannot be listed.
std::vector<std::string> list_directory(const std::string& path);

// Empty when the folder has been deleted.
std::string current_directory();

// Empty when the variable is not set.
std::string_view environment_value(const char* name);

}  // namespace guard
