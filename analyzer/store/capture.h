#pragma once

#include <map>
#include <set>
#include <string>

#include "policy/recovery.h"
#include "store/snapshot.h"

namespace guard {

// Gathers what commands put at risk in one work tree. It changes nothing there.
class Capture {
 public:
  explicit Capture(const std::string& work_tree) : tree_(work_tree) {}

  // Gives the reason why a snapshot cannot hold all of it, or nothing.
  std::string add(const AtRisk& risk);

  // Reads the files. Throws kLimitReached when those at risk are larger than `max_bytes`.
  [[nodiscard]] Snapshot read(size_t max_bytes) const;

 private:
  std::string add_overwritten(const AtRisk& risk);
  void add_folders(const std::string& start, bool takes_tracked, std::string& gap);
  void add_staged_content(Snapshot& snapshot, size_t& room) const;
  void add_spare_files(Snapshot& snapshot, size_t room) const;

  WorkTree tree_;
  std::set<std::string> needed_;

  // With their modes: those that putting the files back would not make, or not as they are.
  std::map<std::string, unsigned> folders_;

  // Committed files, which are saved if there is room, to spare the user a checkout.
  std::set<std::string> spare_;
};

}  // namespace guard
