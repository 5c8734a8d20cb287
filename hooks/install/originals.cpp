#include "hooks/install/originals.h"

#include <unistd.h>

#include "base/budget.h"
#include "base/directories.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/paths.h"
#include "base/strings.h"
#include "store/state_files.h"

namespace guard {
namespace {

// Empty without a home.
std::string copy_path(const std::string& path, const std::string& remainder) {
  const std::string state = state_directory();
  return state.empty() ? "" : cat(state, "/originals/", sha256(cat(path, '\0', remainder)));
}

}  // namespace

void keep_original(const std::string& path, const std::string& remainder, const std::optional<std::string>& original) {
  forget_original(path, remainder);
  const std::string copy = copy_path(path, remainder);
  if (original && !copy.empty() && original_for(path, remainder) != original) {
    make_private_directory(std::string(parent_path(copy)));
    write_file_atomically(copy, *original, 0600);
  }
}

std::optional<std::string> original_for(const std::string& path, const std::string& remainder) {
  std::optional<std::string> kept = read_file_if_present(copy_path(path, remainder), kMaxPayloadBytes);
  if (kept || remainder.empty()) return kept;
  return remainder;
}

void forget_original(const std::string& path, const std::string& remainder) {
  unlink(copy_path(path, remainder).c_str());
}

}  // namespace guard
