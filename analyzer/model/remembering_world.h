#pragma once

#include <unordered_map>

#include "model/world.h"

namespace guard {

// Another world, asked once about each path. One analysis resolves the same folders for every effect and script.
class RememberingWorld : public World {
 public:
  explicit RememberingWorld(const World& world) : world_(world) {}

  [[nodiscard]] FileKind kind(const std::string& path) const override {
    const auto [entry, is_new] = kinds_.try_emplace(path);
    return is_new ? entry->second = world_.kind(path) : entry->second;
  }

  [[nodiscard]] std::optional<std::string> link_target(const std::string& path) const override {
    const auto [entry, is_new] = targets_.try_emplace(path);
    return is_new ? entry->second = world_.link_target(path) : entry->second;
  }

  [[nodiscard]] std::optional<std::string> variable(std::string_view name) const override {
    return world_.variable(name);
  }
  [[nodiscard]] std::optional<std::string> read(const std::string& path, size_t limit) const override {
    return world_.read(path, limit);
  }
  [[nodiscard]] std::vector<std::string> list(const std::string& directory) const override {
    return world_.list(directory);
  }
  [[nodiscard]] bool is_tracked(const std::string& path) const override { return world_.is_tracked(path); }

 private:
  const World& world_;
  mutable std::unordered_map<std::string, FileKind> kinds_;
  mutable std::unordered_map<std::string, std::optional<std::string>> targets_;
};

}  // namespace guard
