#include "match/path_judge.h"

#include "base/paths.h"
#include "base/strings.h"
#include "match/path_patterns.h"
#include "match/path_search.h"

namespace guard {
namespace {

constexpr Flags<PathClass> kWideClasses = {PathClass::kRoot, PathClass::kHome, PathClass::kSystem};
constexpr int kMaxGlobDepth = 2;
constexpr int kMaxFilledTried = 256;  // among more there is no proof, which keeps the work linear
constexpr size_t kMaxPackedRefsBytes = 16 << 20;

// Where systems and users put a temp folder of their own.
constexpr std::string_view kPrivateTempFolders =
    "/var/folders/*/T /private/var/folders/*/T /run/user/* /dev/shm* */tmp */temp */.tmp */Temp";

bool has(std::string_view path, Hole hole) { return contains(path, hole_text(hole)); }
bool is_here(const Context& context) { return context.place == Place::kLocal; }

// macOS gives each user a temp folder, /var/folders/xx/ID/T, which mktemp uses whether or not TMPDIR names it.
std::string_view macos_temp_root_of(std::string_view path) {
  if (!path.starts_with("/var/folders/") && !path.starts_with("/private/var/folders/")) return "";
  const std::string_view root = path.substr(0, path.find("/T/") + 2);
  return parent_path(parent_path(parent_path(root))).ends_with("/var/folders") && !has_wildcard(root) ? root : "";
}

bool is_vital(const Effect& effect) {
  if (effect.reach == Reach::kSelection) return false;
  if (effect.reach == Reach::kFile) return effect.is_glob && effect.classes.has_any(kWideClasses);
  return effect.classes.has_any(kWideClasses) || effect.classes.has_any({PathClass::kProject, PathClass::kRepository});
}

bool is_bulk(const Effect& effect) {
  if (effect.reach != Reach::kFile || has(effect.path, Hole::kEntry)) return true;
  return effect.is_glob && (is_bare_glob(base_name(effect.resolved)) || !effect.classes.has(PathClass::kInProject));
}

bool is_reserved(std::string_view name, bool is_glob, const std::vector<std::string>& reserved_names) {
  const std::string glob = replace_all(name, hole_text(Hole::kEntry), "*");
  return std::any_of(reserved_names.begin(), reserved_names.end(), [&](const std::string& reserved) {
    return glob_matches(reserved, name) || may_be_name(glob, replace_all(reserved, "*", "0"), is_glob || glob != name);
  });
}

}  // namespace

const PathJudge::Places& PathJudge::places() {
  if (places_) return *places_;
  const auto resolved = [&](const std::string& path) { return path.starts_with('/') ? world_.real_path(path) : ""; };
  Places& places = places_.emplace();
  places.home = resolved(world_.variable("HOME").value_or(""));
  for (const std::string& root : settings_.temp_roots) places.temp_roots.push_back(resolved(root));

  const auto is_wide = [&](const std::string& folder) {
    return folder.empty() || is_at_or_under(places.home, folder) ||
           standard_classes(folder, false).has_any(kWideClasses);
  };
  const std::string own_temp = resolved(world_.variable("TMPDIR").value_or(""));
  if (!is_wide(own_temp) &&
      any_part(kPrivateTempFolders, ' ', [&](auto glob) { return glob_matches(glob, own_temp); })) {
    places.temp_roots.push_back(own_temp);
  }

  const std::string cwd = resolved(cwd_);
  for (const std::string& folder : {world_.nearest_with(cwd, ".git"), cwd}) {
    if (is_wide(folder) || std::count(places.temp_roots.begin(), places.temp_roots.end(), folder) > 0) continue;
    places.project = folder;
    break;
  }
  return places;
}

bool PathJudge::is_in_project_or_temp(std::string_view path) {
  const auto holds = [path](const std::string& folder) { return is_strictly_under(path, folder); };
  return holds(places().project) || std::any_of(places().temp_roots.begin(), places().temp_roots.end(), holds);
}

void PathJudge::judge(Effect& effect, const Context& context) {
  assess(effect, context);
  if (changes_guard(effect, context)) effect.classes.add(PathClass::kGuard);

  // `rm -rf "$DIR"/*` is judged by what it does when DIR is empty, if that is worse.
  if (has(effect.path, Hole::kUnset) && effect.loss == Loss::kBulk) {
    Effect emptied{.kind = effect.kind, .reach = effect.reach, .is_glob = effect.is_glob};
    emptied.path = replace_all(effect.path, hole_text(Hole::kUnset), "");
    if (!emptied.path.empty()) {
      emptied.path = absolute_path(context.cwd, emptied.path);
      assess(emptied, context);
    }
    if (emptied.loss == Loss::kVital && (effect.is_glob || emptied.classes.has_any(kWideClasses))) {
      effect.classes.add(emptied.classes);
      effect.loss = Loss::kVital;
    }
  }

  // After a failed mktemp `rm -rf "$d/out"` aims at /out, which loses nothing when there is no such folder.
  if (context.follows_failure && effect.loss == Loss::kBulk && effect.resolved.starts_with('/')) {
    const std::string top = effect.resolved.substr(0, effect.resolved.find('/', 1));
    const auto fits = [&](const std::string& name) { return glob_matches(top.substr(1), name); };
    const bool is_missing = has_wildcard(top) ? top.starts_with("/*.") && std::ranges::none_of(world_.list("/"), fits)
                                              : top != "/tmp" && standard_classes(top, false).empty() &&
                                                    world_.kind(top) == FileKind::kMissing;
    if (is_missing && !has_hole(top) && !effect.classes.has(PathClass::kInProject)) effect.loss = Loss::kFiles;
  }

  if (effect.brought_from.empty()) return;
  Effect source{.kind = EffectKind::kModify, .reach = Reach::kTree, .path = effect.brought_from};
  assess(source, context);
  if (source.loss != Loss::kNone) filled_.insert(effect.resolved);
}

void PathJudge::assess(Effect& effect, const Context& context) {
  const std::string& path = effect.path;
  const bool acts_on_link = effect.kind == EffectKind::kDelete || effect.kind == EffectKind::kMove;
  const bool follows_last = !acts_on_link || effect.reach > Reach::kTree || path.ends_with('/');
  const bool is_on_disk = is_here(context) && path.starts_with('/');
  const std::optional<std::string> real = is_on_disk ? world_.resolve(path, follows_last) : normalize_path(path);
  effect.resolved = real.value_or(normalize_path(path));

  // A bare glob stands for its folder.
  std::string_view folder = effect.resolved;
  while (effect.is_glob && is_bare_glob(base_name(folder))) folder = parent_path(folder);
  const bool folder_is_glob = effect.is_glob && has_wildcard(folder);
  effect.classes = standard_classes(folder, folder_is_glob);
  if (!path.starts_with('/')) effect.classes.add(PathClass::kUnknown);
  if (is_on_disk) add_local_classes(effect, folder, folder_is_glob);

  std::vector<std::string_view> roots = {macos_temp_root_of(effect.resolved)};
  for (const std::string& root : is_here(context) ? places().temp_roots : settings_.temp_roots)
    roots.emplace_back(root);
  for (const std::string_view root : roots) {
    if (!is_at_or_under(effect.resolved, root)) continue;
    effect.unproved = real ? why_unproved(effect, context, root) : "its symlinks form a loop";
    if (!effect.unproved.empty()) continue;
    effect.classes = {PathClass::kTemp};
    effect.loss = Loss::kNone;
    return;
  }
  effect.loss = is_vital(effect) ? Loss::kVital : is_bulk(effect) ? Loss::kBulk : Loss::kFiles;
}

void PathJudge::add_local_classes(Effect& effect, std::string_view folder, bool folder_is_glob) {
  const auto& [home, project, temp_roots] = places();
  const bool is_temp_root = std::count(temp_roots.begin(), temp_roots.end(), folder) > 0;
  if (!home.empty() && !is_temp_root && may_cover(folder, home, folder_is_glob)) effect.classes.add(PathClass::kHome);
  if (!project.empty() && may_cover(folder, project, folder_is_glob)) effect.classes.add(PathClass::kProject);
  if (!project.empty() && parent_path(effect.resolved) == project &&
      may_be_name(base_name(effect.resolved), ".git", effect.is_glob)) {
    effect.classes.add(PathClass::kRepository);
  }
  if (is_strictly_under(effect.resolved, project)) {
    effect.classes.add(PathClass::kInProject);
    effect.classes.remove(PathClass::kUnderSystem);
  }
  if (touches(effect, settings_.protected_paths)) effect.classes.add(PathClass::kProtected);
}

bool PathJudge::changes_guard(const Effect& effect, const Context& context) {
  // A scanned file does not run here, beside this guard.
  if (!is_here(context) || settings_.is_scan) return false;
  if (!guard_files_) guard_files_.emplace(world_, settings_, places().project);
  return guard_files_->are_changed_by(effect);
}

bool PathJudge::touches(const Effect& effect, const std::vector<std::string>& patterns) const {
  return std::any_of(patterns.begin(), patterns.end(), [&](const std::string& pattern) {
    if (may_be_within(effect.resolved, pattern, effect.is_glob)) return true;
    if (effect.reach != Reach::kTree && effect.reach != Reach::kContents) return false;
    // A folder above it matters only when there is something to lose.
    const auto below = find_paths(world_, pattern, Wildcards::kPolicy, effect.resolved);
    return !below || !below->empty();
  });
}

std::string_view PathJudge::why_unproved(const Effect& effect, const Context& context, std::string_view root) {
  const std::string_view path = effect.resolved;
  if (path == root) return "it is the temp folder itself";
  if (may_lead_anywhere(effect.path)) return "a part of the path is not known";
  if (context.is_elevated) return "it runs as another user";
  const std::string_view below = path.substr(root.size() + 1);
  const std::string_view name = below.substr(0, below.find('/'));
  if ((effect.is_glob && has_wildcard(name.substr(0, 1))) || name.starts_with(hole_text(Hole::kEntry)) ||
      (effect.is_glob && (is_bare_glob(name) || name.substr(1).starts_with('(')))) {
    return "the pattern has no literal prefix, so it takes other programs' files too";
  }
  if (is_reserved(name, effect.is_glob, settings_.reserved_names)) return "the name is reserved";
  if (was_filled(effect)) return "this command line moves or links something into it";
  if (!is_here(context)) return has(name, Hole::kName) ? "" : "it is on another machine, where links cannot be checked";
  if (effect.classes.has_any({PathClass::kProject, PathClass::kInProject, PathClass::kRepository}) &&
      (may_cover(path, places().project, effect.is_glob) || may_be_within(path, places().project, effect.is_glob)) &&
      !places().project.empty()) {
    return "it is the project being worked in";
  }
  const std::string& home = places().home;
  if (is_strictly_under(home, root) &&
      (may_cover(path, home, effect.is_glob) || may_be_within(path, home, effect.is_glob))) {
    return "it is the home folder";
  }
  if (effect.classes.has(PathClass::kProtected)) return "the policy protects it";
  if (effect.is_glob && glob_meets_link(cat(path, effect.path.ends_with('/') ? "/" : ""), 0)) {
    return "the pattern passes through a symlink";
  }
  return "";
}

bool PathJudge::glob_meets_link(std::string_view path, int depth) const {
  const size_t wildcard = path.find_first_of("*?[");
  const size_t end = path.find('/', wildcard);
  if (end == std::string_view::npos || depth > kMaxGlobDepth) return false;
  const size_t begin = path.rfind('/', wildcard) + 1;
  const std::string folder(path.substr(0, begin));
  const std::vector<std::string> names = world_.list(folder);
  return std::any_of(names.begin(), names.end(), [&](const std::string& name) {
    return may_be_name(path.substr(begin, end - begin), name, true) &&
           (world_.link_target(folder + name) || glob_meets_link(cat(folder, name, path.substr(end)), depth + 1));
  });
}

bool PathJudge::was_filled(const Effect& effect) const {
  const std::string_view path = effect.resolved;
  for (std::string_view folder = path; folder.size() > 1 && !filled_.empty(); folder = parent_path(folder)) {
    if (filled_.contains(folder)) return true;
  }
  const std::string glob = replace_all(path, hole_text(Hole::kEntry), "*");
  const std::string_view prefix = std::string_view(glob).substr(0, glob.find_first_of("*?["));
  int tried = 0;
  for (auto at = filled_.lower_bound(prefix); at != filled_.end() && at->starts_with(prefix); ++at) {
    if (++tried > kMaxFilledTried || may_cover(glob, *at, true) || may_be_within(glob, *at, true)) return true;
  }
  return false;
}

Flags<PathClass> PathJudge::classify(const Word& word, const Context& context, Flags<PathClass> wanted) {
  Effect effect{.kind = EffectKind::kModify, .path = absolute_path(context.cwd, word.view()), .is_glob = word.is_glob};
  assess(effect, context);
  if (wanted.has(PathClass::kGuard) && changes_guard(effect, context)) effect.classes.add(PathClass::kGuard);
  if (!is_here(context) || has_hole(effect.resolved)) return effect.classes;
  if (wanted.has(PathClass::kExisting) && world_.kind(effect.resolved) != FileKind::kMissing) {
    effect.classes.add(PathClass::kExisting);
  }
  if (wanted.has(PathClass::kGitRef) && names_git_ref(word.view(), context)) effect.classes.add(PathClass::kGitRef);
  return effect.classes;
}

bool PathJudge::names_git_ref(std::string_view name, const Context& context) const {
  const std::string work_tree = world_.nearest_with(context.cwd, ".git");
  if (work_tree.empty()) return false;
  const std::string git = world_.common_git_directory(world_.git_directory(work_tree));
  const std::string packed = world_.read(git + "/packed-refs", kMaxPackedRefsBytes).value_or("");
  return any_part("refs/heads/ refs/tags/ refs/remotes/ refs/remotes/origin/", ' ', [&](std::string_view prefix) {
    return world_.kind(cat(git, '/', prefix, name)) == FileKind::kFile ||
           contains(packed, cat(' ', prefix, name, '\n'));
  });
}

}  // namespace guard
