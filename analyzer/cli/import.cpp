#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "base/yaml.h"
#include "cli/command_line.h"
#include "config/dcg_import.h"
#include "config/layer_edit.h"
#include "config/policy_text.h"
#include "report/terminal.h"

namespace guard {
namespace {

constexpr Flag kFlags[] = {
    {"project", "", "From the project's .dcg.toml and .dcg/allowlist.toml, into its .guard.yml"},
    {"dry-run", "", "Print the converted policy, and write nothing"},
    kFormatFlag,
};

std::vector<RuleFile> read_sources(const CommandLine& line, const Location& location) {
  std::vector<RuleFile> files;
  for (const std::string& path : std::span(line.operands).subspan(1)) {
    files.push_back({path, read_file(path, kMaxPolicyFileBytes)});
  }
  if (!files.empty()) return files;
  const std::string folder = line.has("project") ? location.folder + "/." : cat(parent_path(location.folder), '/');
  const std::string usual[] = {folder + (line.has("project") ? "dcg.toml" : "dcg/config.toml"),
                               folder + "dcg/allowlist.toml"};
  for (const std::string& path : usual) {
    if (auto text = read_file_if_present(path, kMaxPolicyFileBytes)) files.push_back({path, std::move(*text)});
  }
  if (files.empty()) line.fail(cat("found neither ", join(usual, " nor ")));
  return files;
}

struct Written {
  std::string file;
  std::string next_step;
};

// A policy file that exists is kept, and extends the imported one.
Written write_policy(const Location& location, const std::string& policy) {
  const std::string main = location.policy_file();
  const std::optional<std::string> text = read_file_if_present(main, kMaxPolicyFileBytes);
  if (!text) write_file_atomically(main, policy);
  if (!text || *text == policy) return {main};

  const std::string name = location.kind == LayerKind::kProject ? ".guard/dcg.yml" : "dcg.yml";
  const std::string beside = join_path(location.folder, name);
  if (read_file_if_present(beside, kMaxPolicyFileBytes).value_or(policy) != policy) {
    throw Error(ErrorCode::kUnwritableFile, "it exists already and differs; move it away to import again", beside);
  }
  write_file_atomically(beside, policy);
  const std::vector<std::string> bases =
      YamlReader(main, ErrorCode::kInvalidConfig).texts(parse_yaml(*text, main).find("extends"));
  if (bases.empty()) write_file_atomically(main, with_extends(*text, main, name));
  const bool is_extended = bases.empty() || std::count(bases.begin(), bases.end(), name) > 0;
  return {beside, is_extended ? "" : cat("Add ", name, " to `extends` in ", main, '.')};
}

int run(const CommandLine& line) {
  if (line.operands.empty() || line.operands.front() != "dcg") line.fail("say which tool to import from: dcg");
  const std::string cwd = working_folder();
  const Configuration configuration = load_valid_configuration(cwd);
  const Location location = line.has("project") ? project_location(configuration, cwd) : user_location();
  const auto [policy, left_out] = convert_dcg(read_sources(line, location), configuration.policy.catalog);

  Written written = line.has("dry-run") ? Written() : write_policy(location, policy);
  // The project's dcg files may be a stranger's, so importing them grants no trust.
  if (line.has("project") && !written.file.empty()) {
    written.next_step = trim(written.next_step + " Run `guard trust` for whatever loosens.");
  }
  if (line.wants_json()) {
    print_json(Json::object({{"file", written.file.empty() ? Json() : Json(written.file)},
                             {"policy", policy},
                             {"leftOut", Json::array_of(left_out)},
                             {"nextStep", written.next_step}}));
    return kExitClean;
  }
  print(line.has("dry-run") ? policy : cat("Wrote ", printable(written.file), '\n'));
  for (const std::string& each : left_out)
    print(cat(line.has("dry-run") ? "# " : "", "Left out: ", printable(each), '\n'));
  if (!written.next_step.empty()) print(printable(written.next_step) + '\n');
  return kExitClean;
}

}  // namespace

extern const Command kImportCommand = {
    .name = "import",
    .operands = "dcg [FILE...]",
    .summary = "Convert dcg's configuration and allowlist",
    .flags = kFlags,
    .run = run,
    .details =
        "Reads config.toml and allowlist.toml in ~/.config/dcg, or each FILE, into your policy file, and lists\n"
        "whatever has no counterpart.",
};

}  // namespace guard
