#pragma once

#include <map>
#include <set>

#include "model/world.h"

namespace guard {

// A machine made up in memory, so that examples and tests give the same verdict everywhere.
// It starts with a home, an empty git repository to work in, and no TMPDIR.
class MemoryWorld : public World {
 public:
  static constexpr const char* kHome = "/home/dev";
  static constexpr const char* kProject = "/home/dev/app";

  MemoryWorld();

  // A relative path is in the project.
  void add_file(std::string_view path, std::string content, bool is_tracked = false);
  void add_link(std::string_view path, std::string target);

  [[nodiscard]] std::optional<std::string> variable(std::string_view name) const override;
  [[nodiscard]] FileKind kind(const std::string& path) const override;
  [[nodiscard]] std::optional<std::string> link_target(const std::string& path) const override;
  [[nodiscard]] std::optional<std::string> read(const std::string& path, size_t limit) const override;
  [[nodiscard]] std::vector<std::string> list(const std::string& directory) const override;
  [[nodiscard]] bool is_tracked(const std::string& path) const override;

  std::map<std::string, std::string, std::less<>> variables;

 private:
  std::string add_path(std::string_view path);

  std::map<std::string, std::string> files_;
  std::map<std::string, std::string> links_;
  std::map<std::string, std::set<std::string>> directories_;
  std::set<std::string> tracked_;
};

}  // namespace guard
