#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gate/tool_call.h"

namespace guard {

// A path as an agent's tools take it: relative to `cwd`, or to the home after `~/`.
std::string tool_path(std::string_view cwd, std::string_view path);

// The files that one tool call changes. A later edit of a file sees the earlier ones.
class PendingWrites {
 public:
  explicit PendingWrites(std::string cwd) : cwd_(std::move(cwd)) {}

  // Empty for a file that does not exist, and nothing when it is not known.
  [[nodiscard]] std::optional<std::string> content(std::string_view path);

  void write(std::string_view path, std::optional<std::string> content);
  void remove(std::string_view path);

  [[nodiscard]] std::vector<FileWrite> finish() &&;

 private:
  std::string cwd_;
  std::map<std::string, FileWrite> writes_;
  size_t bytes_handed_out_ = 0;
};

}  // namespace guard
