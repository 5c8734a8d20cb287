#include "hooks/install/installer.h"

#include <unistd.h>

#include "base/budget.h"
#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "hooks/install/entries.h"
#include "hooks/install/originals.h"
#include "hooks/install/plugins.h"
#include "hooks/install/program.h"
#include "machine/disk_world.h"

namespace guard {
namespace {

std::optional<std::string> content_of(const std::string& path) {
  return path.empty() ? std::nullopt : read_file_if_present(path, kMaxPayloadBytes);
}

void apply(const FileChange& change, const Site& site) {
  // A link stays a link, also one whose target does not exist yet.
  const std::string path = DiskWorld().real_path(change.path);
  if (change.after) return write_file_atomically(path, *change.after);
  if (unlink(path.c_str()) != 0) throw Error::from_errno(ErrorCode::kUnwritableFile, "remove", change.path);
  // The folders that held nothing else go too.
  std::string folder(parent_path(change.path));
  while (is_strictly_under(folder, site.folder) && rmdir(folder.c_str()) == 0)
    folder = std::string(parent_path(folder));
}

bool may_name_guard(const std::optional<std::string>& text) {
  return text && (contains(*text, "guard") || contains(*text, own_program()));
}

}  // namespace

std::optional<Site> site_of(Agent agent, const std::string& project) {
  const DiskWorld disk;
  const std::vector<std::string> files =
      project.empty() ? user_hook_files(agent, disk) : project_hook_files(agent, project);
  if (files.empty()) return std::nullopt;
  const Registration& registration = registration_of(agent);
  return Site{.agent = agent,
              .folder = project.empty() ? agent_directory(agent, disk) : project,
              .settings = registration.format == nullptr ? "" : files.front(),
              .plugin = registration.plugin.empty() ? "" : files.back()};
}

std::string current_project() {
  const std::string cwd = current_directory();
  if (cwd.empty()) throw Error(ErrorCode::kUnreadableFile, "the current folder has been deleted");
  const std::string root = DiskWorld().nearest_with(cwd, ".git");
  return root.empty() ? cwd : root;
}

bool is_present(Agent agent) {
  const DiskWorld disk;
  return disk.kind(agent_directory(agent, disk)) == FileKind::kDirectory ||
         !find_on_path(registration_of(agent).program).empty();
}

std::vector<FileChange> install(const Site& site, const std::string& program, bool is_dry_run) {
  const Registration& registration = registration_of(site.agent);
  std::vector<FileChange> changes;
  if (!site.plugin.empty()) {
    const std::optional<std::string> before = content_of(site.plugin);
    if (before && !program_in_plugin(*before)) {
      throw Error(ErrorCode::kInvalidConfig, "guard did not write this file; rename it and try again", site.plugin);
    }
    changes.push_back({site.plugin, before, plugin_text(site.agent, program)});
  }
  if (!site.settings.empty()) {
    const std::optional<std::string> before = content_of(site.settings);
    const std::string text = before.value_or("");
    const std::string after =
        with_entries(text, site.settings, registration,
                     site.plugin.empty() ? hook_command(program, registration.fails_open) : site.plugin);
    if (!is_dry_run && registered_targets(text, site.settings, registration).empty()) {
      keep_original(site.settings, without_entries(after, site.settings, registration), before);
    }
    changes.push_back({site.settings, before, after});
  }
  std::erase_if(changes, [](const FileChange& change) { return change.before == change.after; });
  if (is_dry_run) return changes;
  for (const FileChange& change : changes) apply(change, site);
  return changes;
}

std::vector<FileChange> uninstall(const Site& site, bool is_dry_run) {
  std::vector<FileChange> changes;
  std::optional<std::string> remainder;
  if (const std::optional<std::string> before = content_of(site.settings); may_name_guard(before)) {
    remainder = without_entries(*before, site.settings, registration_of(site.agent));
    if (remainder != before) changes.push_back({site.settings, before, original_for(site.settings, *remainder)});
  }
  if (const std::optional<std::string> plugin = content_of(site.plugin); plugin && program_in_plugin(*plugin)) {
    changes.push_back({site.plugin, plugin, std::nullopt});
  }
  if (is_dry_run) return changes;
  for (const FileChange& change : changes) apply(change, site);
  if (remainder) forget_original(site.settings, *remainder);
  return changes;
}

std::string_view obstacle_in(const Site& site) {
  const Flags<JsonExtra> unreadable = registration_of(site.agent).cannot_read;
  const std::string text = content_of(site.settings).value_or("");
  if (unreadable.has(JsonExtra::kByteOrderMark) && without_bom(text) != text) return "byte-order mark";
  return unreadable.has(JsonExtra::kComment) && has_json_comment(without_bom(text)) ? "comments" : "";
}

std::vector<std::string> registered_programs(const Site& site) {
  std::vector<std::string> targets;
  if (const std::optional<std::string> text = content_of(site.settings)) {
    targets = registered_targets(*text, site.settings, registration_of(site.agent));
  }
  std::vector<std::string> programs;
  if (site.plugin.empty()) {
    for (const std::string& command : targets) programs.push_back(program_in(command).value_or(""));
  } else if (site.settings.empty() || !targets.empty()) {
    if (const auto program = program_in_plugin(content_of(site.plugin).value_or(""))) programs.push_back(*program);
  }
  programs.erase(std::unique(programs.begin(), programs.end()), programs.end());
  return programs;
}

}  // namespace guard
