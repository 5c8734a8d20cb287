// The build step that turns rules/ into the bundle that the binary embeds: compile_rules FOLDER OUTPUT

#include <cstdio>

#include "base/files.h"
#include "base/paths.h"
#include "catalog/catalog.h"
#include "catalog/compiler.h"
#include "catalog/find_files.h"

namespace guard {
namespace {

constexpr size_t kMaxFileBytes = 4 << 20;

bool compile_folder(const std::string& folder, const std::string& output) {
  std::vector<RuleFile> files;
  for (const char* part : {"/packs", "/programs"}) {
    for (const std::string& path : find_rule_files(folder + part)) {
      files.push_back({path.substr(parent_path(folder).size() + 1), read_file(path, kMaxFileBytes)});
    }
  }
  const CompiledRules compiled = compile_bundle(files, Catalog());
  for (const Error& error : compiled.errors) std::fprintf(stderr, "%s\n", error.describe().c_str());
  if (compiled.errors.empty()) write_file_atomically(output, compiled.bundle);
  return compiled.errors.empty();
}

}  // namespace
}  // namespace guard

int main(int argc, char** argv) try {
  return argc == 3 && guard::compile_folder(argv[1], argv[2]) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
