#include "store/restore.h"

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "machine/disk_world.h"

namespace guard {
namespace {

using Outcome = Restored::Outcome;

bool holds(const std::string& path, const FileState& state) {
  try {
    return read_file_state(path, state.bytes.size()) == state;
  } catch (const Error&) {
    return false;
  }
}

// Nothing is at `path`.
void create(const std::string& path, const FileState& state) {
  if (DiskWorld().resolve(path, false) != path) {
    throw Error(ErrorCode::kUnwritableFile, "a folder above it is now a symlink");
  }
  if (S_ISREG(state.mode)) return write_file_atomically(path, state.bytes, state.mode & 07777U);
  std::error_code ignored;
  std::filesystem::create_directories(parent_path(path), ignored);
  // A folder has yet to take its files, and its mode is not the umask's business.
  const mode_t mode = (state.mode & 07777U) | S_IRWXU;
  const bool is_made = S_ISLNK(state.mode) ? symlink(state.bytes.c_str(), path.c_str()) == 0
                                           : mkdir(path.c_str(), mode) == 0 && chmod(path.c_str(), mode) == 0;
  if (!is_made) throw Error::from_errno(ErrorCode::kUnwritableFile, "create", path);
}

// Whatever has taken its place stays.
void create_folder(const std::string& root, const SavedFile& folder, Restored& result) {
  const std::string path = normalize_path(join_path(root, folder.path));
  if (is_occupied(path)) return;
  create(path, folder.on_disk);
  result.outcome = Outcome::kRestored;
}

// Deletions come first, since a file may have taken the place of a folder, or the other way round. Folders come before
// the files that would make them with another mode.
std::vector<const SavedFile*> in_order(const Snapshot& snapshot) {
  std::vector<const SavedFile*> files;
  files.reserve(snapshot.files.size());
  for (const SavedFile& file : snapshot.files) files.push_back(&file);
  const auto turn = [](const SavedFile* file) { return std::pair(file->on_disk.mode != 0, !file->is_folder()); };
  std::stable_sort(files.begin(), files.end(), [&](auto* a, auto* b) { return turn(a) < turn(b); });
  return files;
}

// Writes under the first free name that starts with `path`, unless an earlier restore has. Gives that name.
std::string create_aside(std::string path, const FileState& state) {
  while (is_occupied(path) && !holds(path, state)) path += '~';
  if (!is_occupied(path)) create(path, state);
  return std::string(base_name(path));
}

bool has_own_staged_content(const SavedFile& file) {
  return file.staged && file.staged->mode != 0 && file.staged->bytes != file.on_disk.bytes;
}

// A failure with one file does not keep the others from coming back.
template <typename Step>
std::vector<Restored> bring_back(const Snapshot& snapshot, const std::string& root, Step restore_file) {
  std::vector<Restored> results;
  for (const SavedFile* file : in_order(snapshot)) {
    Restored& result = results.emplace_back(Restored{file->path});
    try {
      file->is_folder() ? create_folder(root, *file, result) : restore_file(*file, result);
    } catch (const Error& error) {
      result = {file->path, Outcome::kFailed, error.what()};
    }
  }
  return results;
}

class Restorer {
 public:
  Restorer(const Snapshot& snapshot, std::string_view suffix) : root_(snapshot.work_tree), suffix_(suffix) {
    if (DiskWorld().kind(join_path(root_, ".git")) == FileKind::kMissing) return;
    committed_since_ = tree_.emplace(root_).committed_since(snapshot.head);
  }

  void restore_file(const SavedFile& file, Restored& result) {
    const std::string path = join_path(root_, file.path);
    if (holds(path, file.on_disk)) return;
    // An empty folder is no work; one that held tracked files is empty once their deletion is restored.
    if (is_occupied(path) && !is_replaceable(file) && rmdir(path.c_str()) != 0) {
      return keep(result, file.on_disk.mode == 0
                              ? "the snapshot has it deleted"
                              : "the saved version is in " + create_aside(path + suffix_, file.on_disk));
    }
    if (std::remove(path.c_str()) != 0 && errno != ENOENT && errno != ENOTDIR) {
      throw Error::from_errno(ErrorCode::kUnwritableFile, "replace", path);
    }
    if (file.on_disk.mode != 0) create(path, file.on_disk);
    result.outcome = Outcome::kRestored;
  }

  void restore_staged(const SavedFile& file, Restored& result) {
    const WorkTree::Entry entry = entry_of(file);
    if (!file.staged || (tree_ && is_staged_as_saved(file, entry))) return;
    if (tree_ && !entry.is_staged && !entry.is_unmerged && !committed_since_.contains(file.path) &&
        result.outcome != Outcome::kKept) {
      to_stage_.push_back({file.path, file.staged_object, *file.staged});
      result.outcome = Outcome::kRestored;
    } else if (has_own_staged_content(file)) {
      keep(result, "the staged version is in " +
                       create_aside(cat(join_path(root_, file.path), suffix_, ".staged"), *file.staged));
    }
  }

  void write_index() const {
    if (tree_) tree_->stage(to_stage_);
  }

 private:
  static void keep(Restored& result, std::string_view note) {
    result.outcome = Outcome::kKept;
    result.note += cat(result.note.empty() ? "" : "; ", note);
  }

  static bool is_staged_as_saved(const SavedFile& file, const WorkTree::Entry& entry) {
    return file.staged && entry.mode == file.staged->mode && entry.object == file.staged_object;
  }

  [[nodiscard]] WorkTree::Entry entry_of(const SavedFile& file) const {
    return tree_ && tree_->tracked.contains(file.path) ? tree_->tracked.at(file.path) : WorkTree::Entry();
  }

  // Whether the file is only what git put there: content that the snapshot or an older commit holds.
  [[nodiscard]] bool is_replaceable(const SavedFile& file) const {
    const WorkTree::Entry entry = entry_of(file);
    return entry.mode != 0 && !entry.is_modified && !entry.is_unmerged && !committed_since_.contains(file.path) &&
           (!entry.is_staged || is_staged_as_saved(file, entry));
  }

  std::string root_;
  std::string suffix_;
  std::optional<WorkTree> tree_;  // none when the repository is gone
  std::set<std::string> committed_since_;
  std::vector<WorkTree::Staged> to_stage_;
};

}  // namespace

std::vector<Restored> restore(const Snapshot& snapshot, std::string_view suffix) {
  Restorer restorer(snapshot, suffix);
  std::vector<Restored> results =
      bring_back(snapshot, snapshot.work_tree, [&](const SavedFile& file, Restored& result) {
        restorer.restore_file(file, result);
        restorer.restore_staged(file, result);
      });
  restorer.write_index();
  return results;
}

std::vector<Restored> extract(const Snapshot& snapshot, const std::string& folder) {
  return bring_back(snapshot, folder, [&](const SavedFile& file, Restored& result) {
    const std::string path = join_path(folder, file.path);
    if (file.staged && has_own_staged_content(file)) create_aside(path + ".staged", *file.staged);
    if (file.on_disk.mode == 0) return;
    const std::string name = create_aside(path, file.on_disk);
    result.outcome = name == base_name(path) ? Outcome::kRestored : Outcome::kKept;
    if (result.outcome == Outcome::kKept) result.note = "the saved version is in " + name;
  });
}

}  // namespace guard
