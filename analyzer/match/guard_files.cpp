#include "match/guard_files.h"

#include "base/directories.h"
#include "base/paths.h"
#include "base/strings.h"
#include "match/path_patterns.h"
#include "match/registrations.h"
#include "model/agent_files.h"

namespace guard {
namespace {

constexpr size_t kMaxSettingsBytes = size_t{4} << 20;

// Whether it takes all that is below its path. A change of permissions leaves the files as they are.
bool takes_tree(const Effect& effect) {
  return (effect.reach == Reach::kTree || effect.reach == Reach::kContents) && effect.kind != EffectKind::kPermissions;
}

bool is_at(std::string_view path, std::string_view file, const Effect& effect) {
  return may_cover(path, file, effect.is_glob) && may_be_within(path, file, effect.is_glob);
}

bool reaches(std::string_view path, std::string_view file, const Effect& effect) {
  return takes_tree(effect) ? may_cover(path, file, effect.is_glob) : is_at(path, file, effect);
}

// Whether it may take a whole folder that links lead into. Nobody keeps that in a temp folder.
bool may_take_dotfiles(const Effect& effect) {
  return (takes_tree(effect) || effect.is_glob) && effect.loss != Loss::kNone;
}

std::string_view extension_of(std::string_view path) {
  const std::string_view name = base_name(path);
  return name.substr(std::min(name.rfind('.'), name.size()));
}

}  // namespace

GuardFiles::GuardFiles(const World& world, const Settings& settings, const std::string& project)
    : world_(world),
      project_(project),
      own_(settings.guard_paths),
      program_(world.link_target(kRunningProgram).value_or("")),
      hook_files_(all_hook_files(world, project)) {
  const auto [config, state] = user_directories([&](const char* name) { return world.variable(name).value_or(""); });
  for (const std::string& path : {config, state}) {
    if (!path.empty()) own_.push_back(path);
  }
  own_.emplace_back("/etc/guard");
  for (const Agent agent : all_agents()) {
    for (std::string& path : project_hook_files(agent, "/")) project_hook_files_.push_back(std::move(path));
  }
}

bool GuardFiles::are_changed_by(const Effect& effect) const {
  const auto changes = [&](std::string_view path) {
    return is_project_policy(path, effect) || is_own(path, effect) || unregisters_hook(path, effect);
  };
  const std::string written = normalize_path(effect.path);
  return changes(effect.resolved) || (written != effect.resolved && changes(written));
}

// Of any project, since an agent may work in that one next.
bool GuardFiles::is_project_policy(std::string_view path, const Effect& effect) const {
  if (has_part(path, '/', ".guard") || base_name(path) == ".guard.yml") return true;
  return effect.is_glob && any_part(".guard.yml .guard", ' ', [&](std::string_view name) {
           const std::string file = join_path(parent_path(path), name);
           return may_be_name(base_name(path), name, true) && world_.kind(file) != FileKind::kMissing;
         });
}

bool GuardFiles::is_own(std::string_view path, const Effect& effect) const {
  if (!path.starts_with('/')) return contains(cat(path, '/'), "/.config/guard/") || path.ends_with("/guard/config.yml");
  if (base_name(path) == base_name(program_) && world_.resolve(path) == program_) return true;
  const auto hits = [&](const std::string& own) {
    if (own.empty()) return false;
    if (is_at_or_under(path, own)) return true;
    const bool may_take = (effect.is_glob && may_be_within(path, own, true)) || reaches(path, own, effect);
    return may_take && world_.kind(own) != FileKind::kMissing;
  };
  return hits(program_) || std::any_of(own_.begin(), own_.end(), [&](const std::string& own) {
           return hits(own) || hits(real_path_if_near(own, path, effect));
         });
}

// A user's files are often symlinks into a folder of dotfiles. Empty when the effect cannot reach the file under
// another name.
std::string GuardFiles::real_path_if_near(const std::string& file, std::string_view path, const Effect& effect) const {
  // A link among its folders leaves the file's own name as it is.
  const bool is_near = has_part(path, '/', base_name(file)) || world_.link_target(file) ||
                       (may_take_dotfiles(effect) && world_.kind(file) != FileKind::kMissing);
  std::string real = is_near ? world_.real_path(file) : file;
  return real == file ? "" : real;
}

bool GuardFiles::unregisters_hook(std::string_view path, const Effect& effect) const {
  // Only what is on disk can be the target of a settings file that is a symlink.
  const bool may_be_target = effect.is_glob || world_.kind(std::string(path)) != FileKind::kMissing;
  const std::string_view extension = extension_of(path);
  for (const std::string& file : hook_files_) {
    if (reaches(path, file, effect) && weakens(file, path, effect)) return true;
    const bool may_fit = may_be_target && (may_take_dotfiles(effect) || extension == extension_of(file));
    if (!may_fit || is_strictly_under(file, project_) || world_.kind(file) == FileKind::kMissing) continue;
    const std::string target = world_.real_path(file);
    if (target != file && reaches(path, target, effect) && weakens(target, path, effect)) return true;
  }
  for (const std::string& file : project_hook_files_) {
    for (std::string_view end = file; !end.empty(); end = end.substr(0, takes_tree(effect) ? end.rfind('/') : 0)) {
      if (path.ends_with(end) && weakens(cat(path.substr(0, path.size() - end.size()), file), path, effect)) {
        return true;
      }
    }
  }
  return false;
}

bool GuardFiles::weakens(const std::string& settings_file, std::string_view path, const Effect& effect) const {
  const bool is_rewritten = path == settings_file && effect.kind != EffectKind::kDelete;
  return !keeps_hook_in_force(settings_file, world_.read(settings_file, kMaxSettingsBytes).value_or(""),
                              is_rewritten ? effect.content : std::nullopt);
}

}  // namespace guard
