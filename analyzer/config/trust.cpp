#include "config/trust.h"

#include <unistd.h>

#include "base/files.h"
#include "base/hash.h"
#include "base/json.h"
#include "base/strings.h"

namespace guard {
namespace {

constexpr int kVersion = 1;
constexpr size_t kMaxRecordBytes = 64 << 10;

std::string record_file(const std::string& folder, const Location& project) {
  if (folder.empty())
    throw Error(ErrorCode::kInvalidState, "there is nowhere to keep trust; set HOME or XDG_STATE_HOME");
  return cat(folder, '/', sha256(project.folder), ".json");
}

}  // namespace

bool is_trusted(const std::string& folder, const Layer& layer) try {
  const std::optional<std::string> text = read_file_if_present(record_file(folder, layer.location), kMaxRecordBytes);
  const Json record = text ? Json::parse(*text) : Json();
  return record["version"].whole_number() == kVersion && record["sha256"].text() == layer.digest;
} catch (const Error&) {
  return false;
}

void grant_trust(const std::string& folder, const Layer& layer) {
  const Json record =
      Json::object({{"version", kVersion}, {"project", layer.location.folder}, {"sha256", layer.digest}});
  write_file_atomically(record_file(folder, layer.location), record.dump() + '\n', 0600);
}

bool revoke_trust(const std::string& folder, const Location& project) {
  const std::string file = record_file(folder, project);
  if (unlink(file.c_str()) == 0) return true;
  if (errno == ENOENT) return false;
  throw Error::from_errno(ErrorCode::kUnwritableFile, "remove", file);
}

}  // namespace guard
