#include "store/allow_once.h"

#include <sys/stat.h>
#include <unistd.h>

#include <map>

#include "base/files.h"
#include "base/hash.h"
#include "base/paths.h"
#include "base/strings.h"
#include "machine/disk_world.h"
#include "store/log.h"
#include "store/state_files.h"

namespace guard {
namespace {

constexpr std::string_view kRefusalLog = "refusals";
constexpr size_t kMaxRefusalLogBytes = size_t{4} << 20;
constexpr size_t kMaxGrantBytes = size_t{1} << 20;
constexpr size_t kCodeSize = 8;
constexpr int kGrantVersion = 1;
constexpr int64_t kClaimSeconds = 60;

std::string grant_path(std::string_view hash) { return state_path(cat("grants/", hash, ".json")); }

// Null for one that is missing, damaged, expired or of another version.
Json read_grant(const std::string& path) {
  Json found = parse_stored(DiskWorld().read(path, kMaxGrantBytes).value_or(""), kGrantVersion);
  if (found.is_null() || parse_time(found["expires"].text()) > current_time()) return found;
  unlink(path.c_str());
  return {};
}

// Whether a claim on a used grant still holds. An old one is deleted.
bool keep_while_fresh(const std::string& claim) {
  struct stat status {};
  if (stat(claim.c_str(), &status) != 0) return false;
  if (current_time() - status.st_ctime < kClaimSeconds) return true;
  unlink(claim.c_str());
  return false;
}

}  // namespace

std::string code_of(std::string_view hash) { return std::string(hash.substr(0, kCodeSize)); }

void note_refusal(const Json& record, std::string_view hash) {
  Json refusal = Json::object();
  for (const auto& [key, value] : record.members()) refusal.set(key, value);
  append_record(kRefusalLog, refusal.set("code", code_of(hash)).set("hash", hash), kMaxRefusalLogBytes);
}

std::vector<Json> recent_refusals() {
  const std::string since = format_time(current_time() - kSecondsPerDay);
  std::vector<Json> refusals;
  std::map<std::string, size_t> latest;
  LogReader(kRefusalLog).read([&](const Json& record) {
    if (record["time"].text() < since) return;
    const auto [entry, is_new] = latest.try_emplace(std::string(record["hash"].text()));
    if (!is_new) refusals[entry->second] = Json();
    entry->second = refusals.size();
    refusals.push_back(record);
  });
  std::erase_if(refusals, [](const Json& record) { return record.is_null(); });
  return refusals;
}

Json grant(const Json& refusal, bool is_reusable) {
  Json granted = Json::object({{"version", kGrantVersion},
                               {"expires", format_time(current_time() + kSecondsPerDay)},
                               {"reusable", is_reusable}});
  for (const std::string_view key : {"code", "hash", "cwd", "command", "ruleId"}) granted.set(key, refusal[key]);
  const std::string path = grant_path(refusal["hash"].text());
  make_private_directory(std::string(parent_path(path)));
  write_file_atomically(path, granted.dump() + '\n', 0600);
  return granted;
}

std::vector<Json> grants() {
  std::vector<Json> all;
  const std::string directory = state_path("grants");
  for (const std::string& name : list_directory(directory)) {
    if (!name.ends_with(".json")) {
      keep_while_fresh(join_path(directory, name));
    } else if (Json found = read_grant(join_path(directory, name)); !found.is_null()) {
      all.push_back(std::move(found));
    }
  }
  return all;
}

bool revoke_grant(std::string_view hash) { return unlink(grant_path(hash).c_str()) == 0; }

bool use_grant(std::string_view hash, std::string_view call_id) {
  const std::string path = grant_path(hash);
  const Json found = read_grant(path);
  if (found["reusable"].is_true()) return true;
  // Only one unlink, or one rename, can succeed.
  if (call_id.empty()) return !found.is_null() && revoke_grant(hash);
  const std::string claim = cat(path, '.', sha256(call_id));
  return (!found.is_null() && rename(path.c_str(), claim.c_str()) == 0) || keep_while_fresh(claim);
}

}  // namespace guard
