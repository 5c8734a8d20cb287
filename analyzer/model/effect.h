#pragma once

#include <optional>
#include <string>

#include "model/invocation.h"

namespace guard {

enum class EffectKind : uint8_t {
  kDelete,
  kOverwrite,
  kModify,  // appended to, or edited in place
  kMove,    // moved away
  kPermissions,
};
template <>
inline constexpr std::string_view kNames<EffectKind>[] = {"delete", "overwrite", "modify", "move", "permissions"};

enum class Reach : uint8_t {
  kFile,       // the path alone
  kTree,       // the path and all below it
  kContents,   // all below it
  kSelection,  // some of what is below it
};
template <>
inline constexpr std::string_view kNames<Reach>[] = {"file", "tree", "contents", "selection"};

// A path can be in several classes. The first five also hold for a bare `*` right under such a folder.
enum class PathClass : uint8_t {
  kRoot,
  kHome,         // a home folder, or a folder of homes
  kSystem,       // a system folder itself, such as /etc or /var/lib
  kProject,      // the project's root, or a folder above it
  kRepository,   // a .git folder
  kGitData,      // objects, refs or logs in a .git folder
  kUnderSystem,  // below a system folder
  kDevice,       // a disk or a partition
  kTemp,         // proved to be strictly under a temp root
  kInProject,    // below the project's root
  kUnknown,      // its start is not known
  kProtected,    // named by the policy
  kGuard,        // one of guard's own files
  kExisting,     // on disk now; worked out only for a query that asks
  kGitRef,       // as written, it names a branch or tag; likewise
};
template <>
inline constexpr std::string_view kNames<PathClass>[] = {"root",     "home",         "system", "project",  "repository",
                                                         "git-data", "under-system", "device", "temp",     "in-project",
                                                         "unknown",  "protected",    "guard",  "existing", "git-ref"};

// How much an effect takes, by the one path judgment.
enum class Loss : uint8_t {
  kNone,   // proved temporary
  kFiles,  // named files, or a narrow glob in the project
  kBulk,
  kVital,  // `/`, a home, a system folder, the project or its repository
};
template <>
inline constexpr std::string_view kNames<Loss>[] = {"none", "files", "bulk", "vital"};

// Something done to a path, by a command, a redirection or a call.
struct Effect {
  EffectKind kind = EffectKind::kDelete;
  Reach reach = Reach::kFile;
  std::string path;  // joined to the cwd, not yet normalized
  bool is_glob = false;
  Span span;
  int invocation = kNone;
  Place place = Place::kLocal;         // of the path, which scp and rsync reach from elsewhere
  std::optional<std::string> content;  // the whole new content, when it is known
  std::string brought_from;            // the path that a move or a link puts here

  // Filled in by the path judgment.
  std::string resolved;
  Flags<PathClass> classes;
  Loss loss = Loss::kFiles;
  std::string_view unproved;  // why a path under a temp root is not proved temporary
};

}  // namespace guard
