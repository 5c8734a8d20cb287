#include "store/snapshot.h"

#include <sys/stat.h>
#include <unistd.h>

#include <chrono>

#include "base/error.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/paths.h"
#include "base/strings.h"
#include "machine/disk_world.h"
#include "store/redaction.h"
#include "store/state_files.h"

namespace guard {
namespace {

constexpr int kSnapshotVersion = 1;
constexpr std::string_view kExtension = ".snapshot";
constexpr size_t kIdSize = 8;
constexpr size_t kMaxCommandShown = 1000;
constexpr size_t kMaxSummaryBytes = 64 << 10;
constexpr size_t kMaxSnapshotBytes = SIZE_MAX / 8;

std::string snapshot_path(std::string_view id) { return state_path(cat("snapshots/", id, kExtension)); }

// JSON cannot hold arbitrary bytes, so names and contents follow it, and it holds their offsets and sizes.
Json place_in(std::string& body, std::string_view bytes) {
  body += bytes;
  return Json::array({body.size() - bytes.size(), bytes.size()});
}

Json state_json(std::string& body, const FileState& state) {
  return Json::object({{"mode", state.mode}, {"bytes", place_in(body, state.bytes)}});
}

std::string bytes_at(std::string_view body, const Json& place) {
  const std::vector<Json> numbers = place.items();
  return std::string(body.substr(numbers.at(0).whole_number(), numbers.at(1).whole_number()));
}

FileState state_at(std::string_view body, const Json& state) {
  return {static_cast<unsigned>(state["mode"].whole_number()), bytes_at(body, state["bytes"])};
}

// Null when it is damaged or of another version.
Json summary_in(std::string_view start) { return parse_stored(start.substr(0, start.find('\n')), kSnapshotVersion); }

// A killed writer leaves its temporary file.
bool is_abandoned(const std::string& path) {
  struct stat status {};
  return contains(base_name(path), cat(kExtension, '.')) && stat(path.c_str(), &status) == 0 &&
         status.st_mtime < current_time() - kSecondsPerDay;
}

}  // namespace

std::string save_snapshot(const Snapshot& snapshot, std::string_view command, int expiry_days) {
  std::string body;
  Json files = Json::array();
  for (const SavedFile& file : snapshot.files) {
    Json entry = Json::object({{"path", place_in(body, file.path)}, {"onDisk", state_json(body, file.on_disk)}});
    if (file.staged) entry.set("staged", state_json(body, *file.staged).set("object", file.staged_object));
    files.push(entry);
  }
  const Json contents =
      Json::object({{"workTree", place_in(body, snapshot.work_tree)}, {"head", snapshot.head}, {"files", files}});
  body.insert(0, contents.dump() + '\n');

  const int64_t order = std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds(1);
  std::string id = sha256(cat(order, ' ', getpid())).substr(0, kIdSize);
  const Json summary = Json::object({{"version", kSnapshotVersion},
                                     {"id", id},
                                     {"time", format_time(current_time())},
                                     {"order", order},
                                     {"expires", format_time(current_time() + expiry_days * kSecondsPerDay)},
                                     {"workTree", snapshot.work_tree},
                                     {"command", redact(command, kMaxCommandShown)},
                                     {"fileCount", snapshot.files.size()},
                                     {"size", body.size()},
                                     {"sha256", sha256(body)}});
  body.insert(0, summary.dump() + '\n');

  make_private_directory(state_path("snapshots"));
  // A home that is itself a repository must neither commit nor clean the state.
  const std::string ignore_file = state_path(".gitignore");
  if (DiskWorld().kind(ignore_file) == FileKind::kMissing) write_file_atomically(ignore_file, "*\n", 0600);
  write_file_atomically(snapshot_path(id), body, 0600);
  return id;
}

std::vector<Json> list_snapshots() {
  const std::string directory = state_path("snapshots");
  const std::string now = format_time(current_time());
  std::vector<Json> summaries;
  for (const std::string& name : list_directory(directory)) {
    const std::string path = join_path(directory, name);
    Json summary =
        name.ends_with(kExtension) ? summary_in(DiskWorld().read(path, kMaxSummaryBytes).value_or("")) : Json();
    if (summary.is_null() ? is_abandoned(path) : summary["expires"].text() < now) {
      unlink(path.c_str());
    } else if (!summary.is_null()) {
      summaries.push_back(std::move(summary));
    }
  }
  std::sort(summaries.begin(), summaries.end(),
            [](const Json& a, const Json& b) { return a["order"].whole_number() > b["order"].whole_number(); });
  return summaries;
}

void trim_snapshots(size_t max_bytes) {
  size_t total = 0;
  for (const Json& summary : list_snapshots()) {
    const bool is_newest = total == 0;
    total += summary["size"].whole_number();
    if (total > max_bytes && !is_newest) unlink(snapshot_path(summary["id"].text()).c_str());
  }
}

Snapshot load_snapshot(std::string_view id) {
  const std::string path = snapshot_path(id);
  const std::string text = read_file(path, kMaxSnapshotBytes);
  std::string_view body = std::string_view(text).substr(text.find('\n') + 1);
  if (summary_in(text)["sha256"].text() != sha256(body)) {
    throw Error(ErrorCode::kInvalidState, "the snapshot is damaged", path);
  }
  const Json contents = Json::parse(body.substr(0, body.find('\n')));
  body.remove_prefix(body.find('\n') + 1);

  Snapshot snapshot{bytes_at(body, contents["workTree"]), std::string(contents["head"].text())};
  for (const Json& entry : contents["files"].items()) {
    SavedFile& file = snapshot.files.emplace_back();
    file.path = bytes_at(body, entry["path"]);
    file.on_disk = state_at(body, entry["onDisk"]);
    if (entry.has("staged")) file.staged = state_at(body, entry["staged"]);
    file.staged_object = entry["staged"]["object"].text();
  }
  return snapshot;
}

void drop_snapshot(std::string_view id) {
  const std::string path = snapshot_path(id);
  if (unlink(path.c_str()) != 0) throw Error::from_errno(ErrorCode::kUnwritableFile, "delete", path);
}

}  // namespace guard
