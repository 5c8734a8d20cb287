#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace guard {

// A file's bytes, or a symlink's target, with the type and permission bits of stat(2). Mode 0 is no file.
struct FileState {
  bool operator==(const FileState&) const = default;

  unsigned mode = 0;
  std::string bytes;
};

// What is at `path`, as it is on disk. A folder, a device, and a path through a symlink count as no file.
// Throws kLimitReached for more than `limit` bytes.
FileState read_file_state(const std::string& path, size_t limit);

// Whether anything is there, be it a dangling symlink.
bool is_occupied(const std::string& path);

// What git says about a work tree. It runs none of the repository's hooks, filters or monitors, and only `stage`
// writes to it. Paths are relative to the root. Throws kProgramFailed.
class WorkTree {
 public:
  struct Entry {
    [[nodiscard]] bool is_submodule() const { return mode == 0160000; }

    unsigned mode = 0;   // in the index; 0 when it is not there
    std::string object;  // likewise
    bool is_staged = false;
    bool is_modified = false;  // or it may be, where git is told not to look
    bool is_unmerged = false;
  };

  explicit WorkTree(std::string root);

  // The content of each object.
  [[nodiscard]] std::vector<std::string> read_objects(const std::vector<std::string>& objects, size_t limit) const;

  // The paths changed by the commits that HEAD has and `commit` lacks. `commit` may be empty.
  [[nodiscard]] std::set<std::string> committed_since(const std::string& commit) const;

  // The files of each commit or tree that one of these words names, as `git checkout` would take it.
  [[nodiscard]] std::vector<std::string> files_in(const std::vector<std::string>& revisions) const;

  // Whether git is set to reset and check out submodules along with this work tree.
  [[nodiscard]] bool recurses_into_submodules() const;

  struct Staged {
    std::string path;
    std::string object;
    FileState state;
  };
  void stage(const std::vector<Staged>& files) const;

  std::string root;
  std::string head;  // empty before the first commit
  std::map<std::string, Entry> tracked;
  std::set<std::string> untracked;  // a nested repository ends with a slash
  std::set<std::string> ignored;    // a whole folder does too

 private:
  std::string git(std::vector<std::string> arguments, std::string input = {}, size_t limit = size_t{1} << 30) const;
  void read_configuration();
  void read_index();
  void read_status();

  std::vector<std::string> settings_;
};

}  // namespace guard
