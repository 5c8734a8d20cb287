#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace guard {

enum class FileKind { kMissing, kFile, kDirectory, kOther };

// All that an analysis may learn about the machine. Read-only; paths are absolute.
// This base class is a machine about which nothing is known, which is what a scan sees.
class World {
 public:
  virtual ~World() = default;

  // Nothing when the variable is not set.
  [[nodiscard]] virtual std::optional<std::string> variable(std::string_view /*name*/) const { return std::nullopt; }

  // Follows symlinks.
  [[nodiscard]] virtual FileKind kind(const std::string& /*path*/) const { return FileKind::kMissing; }

  // Nothing when the path is not a symlink.
  [[nodiscard]] virtual std::optional<std::string> link_target(const std::string& /*path*/) const {
    return std::nullopt;
  }

  // At most the first `limit` bytes of a regular file.
  [[nodiscard]] virtual std::optional<std::string> read(const std::string& /*path*/, size_t /*limit*/) const {
    return std::nullopt;
  }

  [[nodiscard]] virtual std::vector<std::string> list(const std::string& /*directory*/) const { return {}; }

  // Whether the index of the repository around `path` has it, or anything below it.
  [[nodiscard]] virtual bool is_tracked(const std::string& /*path*/) const { return false; }

  // Resolves `..` and symlinks as the kernel would, up to the first hole. Nothing for a loop of links.
  [[nodiscard]] std::optional<std::string> resolve(std::string_view path, bool follow_last = true) const;

  // The same, or the path as it is for a loop of links.
  [[nodiscard]] std::string real_path(const std::string& path) const { return resolve(path).value_or(path); }

  // The nearest folder at or above `directory` that holds `name`, or empty.
  [[nodiscard]] std::string nearest_with(std::string_view directory, std::string_view name) const;

  // The .git folder of a work tree, also of a linked one or a submodule.
  [[nodiscard]] std::string git_directory(const std::string& work_tree) const;

  // Where a .git folder keeps what all its work trees share: refs and the configuration.
  [[nodiscard]] std::string common_git_directory(const std::string& git) const;
};

}  // namespace guard
