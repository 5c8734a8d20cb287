#include "scan/baseline.h"

#include "base/error.h"
#include "base/files.h"
#include "base/json.h"
#include "base/strings.h"

namespace guard::scan {
namespace {

constexpr int kVersion = 1;
constexpr size_t kMaxBaselineBytes = size_t{256} << 20;

std::set<std::string> fingerprints_in(const Json& baseline) {
  const auto fail = [](const std::string& cause) {
    throw Error(ErrorCode::kInvalidJson, cause + "; write it again with --write-baseline");
  };
  if (!baseline["findings"].is_array()) fail("this is not a baseline");
  if (baseline["version"].whole_number() != kVersion) fail(cat("this baseline is not of version ", kVersion));
  std::set<std::string> fingerprints;
  for (const Json& entry : baseline["findings"].items()) {
    if (!entry["fingerprint"].is_string()) fail("an entry has no fingerprint");
    fingerprints.emplace(entry["fingerprint"].text());
  }
  return fingerprints;
}

}  // namespace

std::set<std::string> read_baseline(const std::string& path) {
  try {
    return fingerprints_in(Json::parse(read_file(path, kMaxBaselineBytes)));
  } catch (const Error& error) {
    throw Error(error.code, error.what(), path);
  }
}

void write_baseline(const std::string& path, const Report& report) {
  // In `--write-baseline deploy.sh`, the user may have meant the file to be scanned.
  const std::string old = read_file_if_present(path, kMaxBaselineBytes).value_or("");
  if (!trim(old).empty() && !(contains(old, R"("version")") && contains(old, R"("findings")"))) {
    throw Error(ErrorCode::kUnwritableFile, "this is not a baseline, and is left as it is", path);
  }
  Json findings = Json::array();
  for (const FileResult& file : report.files) {
    for (const Hit& hit : file.hits) {
      findings.push(
          Json::object({{"fingerprint", hit.fingerprint}, {"file", file.project_path}, {"ruleId", hit.rule.id}}));
    }
  }
  write_file_atomically(path, Json::object({{"version", kVersion}, {"findings", findings}}).dump_pretty() + '\n');
}

}  // namespace guard::scan
