#include "cli/file_options.h"

#include "machine/disk_world.h"
#include "scan/git_changes.h"

namespace guard {

std::string project_root(const std::string& cwd) {
  const std::string repository = DiskWorld().nearest_with(cwd, ".git");
  return repository.empty() ? cwd : repository;
}

std::vector<scan::Target> chosen_targets(const CommandLine& line, const std::vector<std::string>& paths,
                                         const std::string& default_folder, const std::string& root) {
  const std::string revision = line.value("diff");
  if (line.has("diff") && (revision.empty() || revision.starts_with('-'))) line.fail("--diff takes a revision");
  if (line.has("diff") || line.has("staged")) return scan::changed_targets({line.has("staged"), revision, paths});
  return scan::find_targets(paths.empty() ? std::vector{default_folder} : paths, root);
}

}  // namespace guard
