#include "checks/written_script.h"

#include "base/paths.h"
#include "base/strings.h"
#include "machine/disk_world.h"
#include "scan/ignore.h"
#include "scan/scanner.h"

namespace guard::checks {

std::vector<scan::Hit> new_critical_hits(const std::string& path, std::string_view content, const Policy& policy) {
  if (scan::format_of(path, content.substr(0, scan::kHeadBytes)) == nullptr) return {};
  const DiskWorld world;
  const std::string root = world.nearest_with(parent_path(path), ".git");
  scan::IgnoreRules excludes;
  if (!root.empty()) excludes.add(root, join(policy.scan_excludes, "\n"));
  if (excludes.covers(path)) return {};

  const scan::Scanner scanner(policy);
  const std::string_view name = trim(std::string_view(path).substr(root.size()), "/");
  std::vector<scan::Hit> hits = scanner.scan(name, content).hits;
  std::erase_if(hits, [](const scan::Hit& hit) { return hit.severity != Severity::kCritical; });
  if (hits.empty()) return hits;
  // Otherwise every edit of such a file would repeat the warning.
  for (const scan::Hit& old : scanner.scan(name, world.read(path, scan::kMaxFileBytes).value_or("")).hits) {
    std::erase_if(hits, [&](const scan::Hit& hit) { return hit.fingerprint == old.fingerprint; });
  }
  return hits;
}

}  // namespace guard::checks
