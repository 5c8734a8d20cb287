#pragma once

#include <map>
#include <optional>
#include <string>

#include "lower/lowering.h"

namespace guard::embedded {

class Process;

struct LocalModule {
  std::string path;
  Text text;
};

// The modules beside a script that are worth reading: git does not track them, and their words leave a chance of a
// finding. Moving a refused call into one must gain nothing.
class LocalModules {
 public:
  explicit LocalModules(const Process& process);

  // Another folder in which Python looks.
  void add_folder(std::string folder);

  // Null for any other module. The importer is null for the main code.
  const LocalModule* find(std::string_view specifier, const LocalModule* importer);

  // Whether, by its words, the text imports such a module.
  bool any_named_in(std::string_view text, const LocalModule* importer = nullptr);

 private:
  const LocalModule* load(const std::string& path);
  std::optional<Text> read_untracked(const std::string& path);

  Lowering& lowering_;
  const Code& code_;
  std::map<std::string, std::optional<LocalModule>> by_path_;
  std::vector<std::string> folders_;
  size_t bytes_read_ = 0;
};

// What Python's `from package import name` names; the package may be empty, or only dots.
std::string submodule_name(std::string_view package, std::string_view name);

}  // namespace guard::embedded
