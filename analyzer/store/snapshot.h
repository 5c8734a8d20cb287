#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.h"
#include "store/work_tree.h"

// Saved work, one file a snapshot, outside every repository. docs/undo.md describes the format.
namespace guard {

struct SavedFile {
  [[nodiscard]] bool is_folder() const { return path.ends_with('/'); }

  std::string path;  // from the work tree's root
  FileState on_disk;
  std::optional<FileState> staged;  // when the index differed from HEAD
  std::string staged_object;
};

struct Snapshot {
  std::string work_tree;
  std::string head;
  std::vector<SavedFile> files;
};

// Writes it in one step, and gives its ID.
std::string save_snapshot(const Snapshot& snapshot, std::string_view command, int expiry_days);

// The summary of each, newest first. Those that have expired are deleted on the way.
std::vector<Json> list_snapshots();

// Deletes the oldest until the rest fit in `max_bytes`. The newest always stays.
void trim_snapshots(size_t max_bytes);

// Throws kInvalidState for one that is damaged.
Snapshot load_snapshot(std::string_view id);

void drop_snapshot(std::string_view id);

}  // namespace guard
