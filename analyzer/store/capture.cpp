#include "store/capture.h"

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "base/error.h"
#include "base/paths.h"
#include "base/strings.h"
#include "machine/disk_world.h"
#include "policy/rebuildable.h"

namespace guard {
namespace {

constexpr size_t kMaxSpareBytes = size_t{8} << 20;

// What a file costs beyond its content, so that a great many small ones also reach the limit.
constexpr size_t kBytesPerFile = 512;

void take_room(size_t& room, size_t bytes) {
  if (bytes > room) throw Error(ErrorCode::kLimitReached, "too large");
  room -= bytes;
}

SavedFile read_saved_file(const std::string& root, const std::string& path, size_t& room) {
  SavedFile file{path, read_file_state(join_path(root, path), room)};
  take_room(room, file.on_disk.bytes.size() + kBytesPerFile);
  return file;
}

// Whether something is at this path, or a file is where one of its folders would be.
bool is_obstructed(const std::string& path) { return is_occupied(path) || errno == ENOTDIR; }

class Targets {
 public:
  Targets(const std::string& root, const std::vector<std::string>& paths)
      : root_(root), paths_(paths.begin(), paths.end()) {}

  [[nodiscard]] std::string absolute(std::string_view path) const { return normalize_path(join_path(root_, path)); }

  // Whether the path lies in a target.
  [[nodiscard]] bool cover(std::string_view path) const {
    if (paths_.empty()) return false;
    const std::string whole = absolute(path);
    for (std::string_view folder = whole; folder.size() > 1; folder = parent_path(folder)) {
      if (paths_.contains(folder)) return true;
    }
    return false;
  }

  // What the targets take of this file or folder: all of it, or themselves when they lie in it.
  [[nodiscard]] std::vector<std::string> share_of(std::string_view path) const {
    if (cover(path)) return {absolute(path)};
    const std::string folder = absolute(path);
    return {paths_.lower_bound(folder + '/'), paths_.lower_bound(folder + static_cast<char>('/' + 1))};
  }

 private:
  const std::string& root_;
  std::set<std::string, std::less<>> paths_;
};

}  // namespace

std::string Capture::add(const AtRisk& risk) {
  const Targets targets(tree_.root, risk.paths);
  // An earlier command may take away the rule that keeps a clean from an ignored file.
  const auto is_ignore_file = [](const std::string& path) { return base_name(path) == ".gitignore"; };
  const bool cleans_ignored = !risk.untracked_below.empty() &&
                              (risk.may_take_ignored || std::any_of(needed_.begin(), needed_.end(), is_ignore_file));
  std::string gap;
  const auto note_repository = [&](std::string_view path) { gap = cat(path, " is a repository of its own"); };

  bool has_submodules = false;
  std::set<std::string_view> folders;
  for (const auto& [path, entry] : tree_.tracked) {
    const bool is_deleted = targets.cover(path);
    // git does not report a repository in a folder that also has tracked files.
    for (std::string_view folder = path; is_deleted && contains(folder, '/');) {
      folder = parent_path(folder);
      if (!folders.insert(folder).second || !targets.cover(folder)) break;
      if (DiskWorld().kind(targets.absolute(folder) + "/.git") != FileKind::kMissing) note_repository(folder);
    }
    if (entry.is_submodule()) {
      if (is_deleted) note_repository(path);
      has_submodules = true;
    } else if (entry.is_staged || entry.is_modified || entry.is_unmerged) {
      if (is_deleted || risk.takes_changes) needed_.insert(path);
    } else if (is_deleted) {
      spare_.insert(path);
    }
  }
  if (has_submodules && risk.takes_changes && tree_.recurses_into_submodules()) {
    gap = "it also discards work in submodules";
  }
  for (const std::string& path : tree_.untracked) {
    const bool is_cleaned =
        !risk.untracked_below.empty() && is_at_or_under(targets.absolute(path), risk.untracked_below);
    if (path.ends_with('/')) {
      if (targets.cover(path) || (is_cleaned && risk.takes_repositories)) note_repository(path);
    } else if (is_cleaned || targets.cover(path)) {
      needed_.insert(path);
    }
  }
  const Targets exposed(tree_.root, cleans_ignored ? std::vector{risk.untracked_below} : risk.paths);
  for (const std::string& path : tree_.ignored) {
    for (const std::string& lost : gap.empty() ? exposed.share_of(path) : std::vector<std::string>()) {
      if (!is_build_output_at(lost, DiskWorld())) gap = cat(path, " is ignored by git, so no snapshot saves it");
    }
  }
  for (const std::string& path : risk.paths) add_folders(path, true, gap);
  if (!risk.untracked_below.empty()) add_folders(risk.untracked_below, false, gap);
  const std::string overwritten = risk.takes_changes ? add_overwritten(risk) : "";
  return gap.empty() ? overwritten : gap;
}

// git puts its files in place whatever untracked or ignored file or folder is in their way.
std::string Capture::add_overwritten(const AtRisk& risk) {
  std::vector<std::string> incoming =
      risk.has_unknown_revision ? std::vector<std::string>{"."} : tree_.files_in(risk.revisions);
  std::erase_if(incoming, [&](const std::string& path) { return tree_.tracked.contains(path); });
  for (const auto& [path, entry] : tree_.tracked) {
    if (entry.is_staged || entry.is_modified) incoming.push_back(path);
  }
  for (std::string& path : incoming) path = normalize_path(join_path(tree_.root, path));
  const Targets targets(tree_.root, incoming);

  std::set<std::string> unsaved = tree_.ignored;
  for (const std::string& path : tree_.untracked) {
    if (path.ends_with('/')) {
      unsaved.insert(path);
    } else if (!targets.share_of(path).empty()) {
      needed_.insert(path);
    }
  }
  for (const std::string& path : unsaved) {
    if (needed_.contains(path)) continue;
    for (const std::string& lost : targets.share_of(path)) {
      if (!is_obstructed(lost) || is_build_output_at(lost, DiskWorld())) continue;
      return cat(path, ", which no snapshot saves, ",
                 risk.has_unknown_revision ? "may be overwritten, since the commit is not known before this line runs"
                                           : "would be overwritten");
    }
  }
  return "";
}

// git knows nothing of empty folders, nor of any folder's mode, and passes over a folder that it cannot read.
void Capture::add_folders(const std::string& start, bool takes_tracked, std::string& gap) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const fs::perms usual = fs::status(tree_.root, ignored).permissions();
  const auto visit = [&](const fs::directory_entry& entry) {
    if (entry.is_symlink(ignored) || !entry.is_directory(ignored)) return false;
    if (entry.path() == tree_.root) return true;
    const std::string path = entry.path().lexically_relative(tree_.root).string() + '/';
    if (entry.path().filename() == ".git" || tree_.ignored.contains(path) || tree_.untracked.contains(path))
      return false;
    if (access(entry.path().c_str(), R_OK | X_OK) != 0) gap = cat(path, " cannot be read, so no snapshot saves it");
    const auto next = tree_.tracked.lower_bound(path);
    const bool stays = !takes_tracked && next != tree_.tracked.end() && next->first.starts_with(path);
    const fs::perms mode = entry.status(ignored).permissions();
    if (!stays && (mode != usual || fs::is_empty(entry, ignored)))
      folders_[path] = S_IFDIR | static_cast<unsigned>(mode);
    return true;
  };
  if (!visit(fs::directory_entry(start, ignored))) return;
  for (fs::recursive_directory_iterator each(start, fs::directory_options::skip_permission_denied, ignored);
       each != fs::end(each); each.increment(ignored)) {
    if (!visit(*each)) each.disable_recursion_pending();
  }
}

Snapshot Capture::read(size_t max_bytes) const {
  Snapshot snapshot{tree_.root, tree_.head};
  size_t room = max_bytes;
  try {
    for (const std::string& path : needed_) snapshot.files.push_back(read_saved_file(tree_.root, path, room));
    add_staged_content(snapshot, room);
    take_room(room, folders_.size() * kBytesPerFile);
    for (const auto& [path, mode] : folders_) snapshot.files.push_back({path, {mode}});
  } catch (const Error& error) {
    if (error.code != ErrorCode::kLimitReached) throw;
    throw Error(error.code, cat("the work at risk is larger than the snapshot limit of ", max_bytes, " bytes"));
  }
  add_spare_files(snapshot, std::min(room, kMaxSpareBytes));
  return snapshot;
}

void Capture::add_staged_content(Snapshot& snapshot, size_t& room) const {
  std::vector<std::string> objects;
  std::vector<FileState*> states;
  for (SavedFile& file : snapshot.files) {
    const auto found = tree_.tracked.find(file.path);
    if (found == tree_.tracked.end() || !found->second.is_staged) continue;
    file.staged = {found->second.mode};
    file.staged_object = found->second.object;
    if (file.staged->mode == 0) continue;
    objects.push_back(file.staged_object);
    states.push_back(&*file.staged);
  }
  std::vector<std::string> contents = tree_.read_objects(objects, room);
  for (size_t i = 0; i < contents.size(); ++i) {
    take_room(room, contents[i].size());
    states[i]->bytes = std::move(contents[i]);
  }
}

void Capture::add_spare_files(Snapshot& snapshot, size_t room) const {
  for (const std::string& path : spare_) {
    if (room < kBytesPerFile) return;
    if (needed_.contains(path)) continue;
    try {
      SavedFile file = read_saved_file(tree_.root, path, room);
      if (file.on_disk.mode != 0) snapshot.files.push_back(std::move(file));
    } catch (const Error&) {
      continue;
    }
  }
}

}  // namespace guard
