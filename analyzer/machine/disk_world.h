#pragma once

#include "model/world.h"

namespace guard {

// This machine. It only reads, and starts no process.
class DiskWorld : public World {
 public:
  [[nodiscard]] std::optional<std::string> variable(std::string_view name) const override;
  [[nodiscard]] FileKind kind(const std::string& path) const override;
  [[nodiscard]] std::optional<std::string> link_target(const std::string& path) const override;
  [[nodiscard]] std::optional<std::string> read(const std::string& path, size_t limit) const override;
  [[nodiscard]] std::vector<std::string> list(const std::string& directory) const override;
  [[nodiscard]] bool is_tracked(const std::string& path) const override;
};

}  // namespace guard
