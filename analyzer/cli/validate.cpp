#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "catalog/find_files.h"
#include "cli/command_line.h"
#include "config/merge.h"
#include "config/validation.h"
#include "machine/disk_world.h"
#include "report/model_json.h"
#include "report/terminal.h"

namespace guard {
namespace {

constexpr Flag kFlags[] = {kFormatFlag};

// In a project's folder, the other YAML files are not guard's.
std::vector<std::string> files_at(const std::string& path) {
  const Location project{LayerKind::kProject, path};
  std::vector<std::string> files;
  if (DiskWorld().kind(project.rules_folder()) != FileKind::kMissing) files = find_rule_files(project.rules_folder());
  if (DiskWorld().kind(project.policy_file()) != FileKind::kMissing) files.push_back(project.policy_file());
  return files.empty() ? find_rule_files(path) : files;
}

std::vector<std::string> named_files(const CommandLine& line, const std::string& cwd) {
  std::vector<std::string> files;
  for (const std::string& operand : line.operands) {
    const std::string path = normalize_path(join_path(cwd, operand));
    const std::vector<std::string> found = files_at(path);
    if (found.empty()) throw Error(ErrorCode::kUnreadableFile, "there is no .yml file in this folder", path);
    files.insert(files.end(), found.begin(), found.end());
  }
  return files;
}

// A file that loads is no configuration error, even if something in it is wrong.
int exit_code_for(const std::vector<Error>& faults) {
  const auto is_finding = [](const Error& fault) {
    return fault.code == ErrorCode::kFailingExample || fault.code == ErrorCode::kUnknownRule;
  };
  return faults.empty()                                          ? kExitClean
         : std::all_of(faults.begin(), faults.end(), is_finding) ? kExitStopped
                                                                 : kExitError;
}

int run(const CommandLine& line) {
  const std::string cwd = current_directory();
  const Configuration configuration = load_configuration(cwd);
  std::vector<std::string> files = named_files(line, cwd);
  std::vector<Error> faults;
  for (const std::string& file : files) {
    for (const Error& fault : find_faults_in_file(file, configuration)) faults.push_back(fault);
  }
  bool needs_trust = false;
  if (line.operands.empty()) {
    faults = find_faults(configuration, cwd);
    for (const Layer& layer : configuration.layers) {
      files.insert(files.end(), layer.files.begin(), layer.files.end());
      needs_trust |= faults.empty() && has_standing(layer, Standing::kUntrusted);
    }
  }

  if (line.wants_json()) {
    Json errors = Json::array();
    for (const Error& fault : faults) errors.push(error_json(fault)["error"]);
    print_json(Json::object({{"valid", faults.empty()},
                             {"files", Json::array_of(files)},
                             {"errors", errors},
                             {"needsTrust", needs_trust}}));
    return exit_code_for(faults);
  }
  for (const Error& fault : faults) print(cat(fault.describe(), " [", fault.code_name(), "]\n"));
  print(cat(counted(files.size(), "file"), " checked: ", faults.empty() ? "no faults" : counted(faults.size(), "fault"),
            '\n'));
  if (needs_trust) print("What the project's files loosen counts only after `guard trust`.\n");
  return exit_code_for(faults);
}

}  // namespace

extern const Command kValidateCommand = {
    .name = "validate",
    .operands = "[PATH...]",
    .summary = "Check policy and rule files, and run their rules' examples",
    .flags = kFlags,
    .run = run,
    .details =
        "Without a PATH it checks the files in force here. It exits 2 if a file does not load, and 1 for a\n"
        "failing example or an ID that names nothing.",
};

}  // namespace guard
