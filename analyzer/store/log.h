#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/files.h"
#include "base/json.h"

// Private JSON Lines files that many hooks append to at once. NAME.jsonl becomes NAME.old.jsonl when it is half as
// large as the limit, so nothing is ever rewritten. Each record starts with its `version`.
namespace guard {

inline constexpr int kLogVersion = 1;

using RecordVisitor = std::function<void(const Json&)>;

// A record to add members to.
Json new_record();

// One write, with no lock to wait for and no sync. Throws when it fails.
void append_record(std::string_view name, const Json& record, size_t max_bytes);

// Reads a log from its oldest record on, and then whatever is added. It leaves out what is torn or of another version.
class LogReader {
 public:
  explicit LogReader(std::string_view name);

  // Visits the records that no earlier call has.
  void read(const RecordVisitor& visit);

 private:
  void drain(const RecordVisitor& visit);

  std::string path_;
  std::optional<FileDescriptor> file_;
  std::string unfinished_;  // a line that has no end yet
};

}  // namespace guard
