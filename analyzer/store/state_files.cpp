#include "store/state_files.h"

#include <sys/stat.h>

#include <cerrno>
#include <ctime>

#include "base/directories.h"
#include "base/error.h"
#include "base/paths.h"

namespace guard {
namespace {

constexpr const char* kTimeFormat = "%Y-%m-%dT%H:%M:%SZ";

}  // namespace

std::string state_path(std::string_view name) {
  const std::string directory = state_directory();
  if (directory.empty()) throw Error(ErrorCode::kInvalidState, "neither HOME nor XDG_STATE_HOME names a folder");
  return join_path(directory, name);
}

void make_private_directory(const std::string& path) {
  if (mkdir(path.c_str(), 0700) == 0 || errno != ENOENT) return;
  make_private_directory(std::string(parent_path(path)));
  mkdir(path.c_str(), 0700);
}

Json parse_stored(std::string_view text, int version) try {
  // Most refusals have no grant, and an exception would map the unwind tables.
  if (text.empty()) return {};
  Json record = Json::parse(text);
  return record["version"].whole_number() == version ? record : Json();
} catch (const Error&) {
  return {};
}

int64_t current_time() { return std::time(nullptr); }

std::string format_time(int64_t seconds) {
  const std::time_t time = seconds;
  std::tm parts{};
  char text[32];
  return gmtime_r(&time, &parts) == nullptr ? ""
                                            : std::string(text, std::strftime(text, sizeof text, kTimeFormat, &parts));
}

std::optional<int64_t> parse_time(std::string_view text) {
  const std::string terminated(text);
  std::tm parts{};
  const char* end = strptime(terminated.c_str(), kTimeFormat, &parts);
  if (end == nullptr || *end != '\0') return std::nullopt;
  return timegm(&parts);
}

}  // namespace guard
