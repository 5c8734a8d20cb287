#pragma once

#include <string>
#include <vector>

#include "base/names.h"
#include "store/snapshot.h"

namespace guard {

// What became of one saved file.
struct Restored {
  enum class Outcome : uint8_t {
    kUnchanged,
    kRestored,
    kKept,  // there is newer work, which stays
    kFailed,
  };

  std::string path;
  Outcome outcome = Outcome::kUnchanged;
  std::string note;  // where the saved version went instead, or the cause of the failure
};
template <>
inline constexpr std::string_view kNames<Restored::Outcome>[] = {"unchanged", "restored", "kept", "failed"};

// Puts files and index entries back. Newer work stays, and the saved version goes beside it with `suffix` on its name.
std::vector<Restored> restore(const Snapshot& snapshot, std::string_view suffix);

// Writes the files into a folder, with `.staged` on the name of staged content that differs. It replaces nothing.
std::vector<Restored> extract(const Snapshot& snapshot, const std::string& folder);

}  // namespace guard
