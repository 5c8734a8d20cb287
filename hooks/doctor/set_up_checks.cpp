#include <unistd.h>

#include "base/directories.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "config/load.h"
#include "hooks/doctor/checks.h"
#include "machine/disk_world.h"

namespace guard {
namespace {

void check_policy(const Configuration& configuration, std::vector<Check>& checks) {
  if (const std::optional<Error>& error = configuration.policy.load_error) {
    checks.push_back({"policy", Health::kFault, error->describe(),
                      "Repair that; `guard validate` lists every fault. Until then each command needs approval."});
    return;
  }
  std::vector<std::string> files;
  for (const Layer& layer : configuration.layers) files.insert(files.end(), layer.files.begin(), layer.files.end());
  checks.push_back({"policy", Health::kOk, files.empty() ? "the built-in defaults" : join(files, ", ")});
}

void check_trust(const Configuration& configuration, std::vector<Check>& checks) {
  for (const Layer& layer : configuration.layers) {
    if (layer.location.kind != LayerKind::kProject) continue;
    const size_t ignored = std::count_if(layer.entries.begin(), layer.entries.end(),
                                         [](const Entry& entry) { return entry.standing == Standing::kUntrusted; });
    const std::string state = cat(layer.location.folder, layer.is_trusted ? " is trusted" : " is not trusted");
    if (ignored == 0) {
      checks.push_back({"trust", Health::kOk, cat(state, ", and guard ignores none of its settings for that")});
    } else {
      checks.push_back({"trust", Health::kWarning, cat(state, ", so guard ignores ", counted(ignored, "setting")),
                        "Read its policy, then run `guard trust` there."});
    }
  }
}

Check check_state() {
  const std::string folder = state_directory();
  if (folder.empty()) {
    return {"state", Health::kFault, "there is no home for history and snapshots", "Set HOME or XDG_STATE_HOME."};
  }
  // The folder itself is made on first use, and only a real write shows a full disk.
  std::string existing = folder;
  while (existing != "/" && DiskWorld().kind(existing) == FileKind::kMissing)
    existing = std::string(parent_path(existing));
  const std::string trial = join_path(existing, cat(".guard-doctor-", getpid()));
  try {
    write_file_atomically(trial, "trial\n", 0600);
  } catch (const Error& error) {
    return {"state", Health::kFault, cat(existing, ": ", error.what()),
            "Make it a folder that you can write, or set XDG_STATE_HOME. Allow-once and undo need it."};
  }
  unlink(trial.c_str());
  return {"state", Health::kOk, folder + " can be written"};
}

}  // namespace

std::vector<Check> check_set_up() {
  const Configuration configuration = load_configuration(current_directory());
  std::vector<Check> checks;
  check_policy(configuration, checks);
  check_trust(configuration, checks);
  for (Check& check : check_layers(configuration.policy)) checks.push_back(std::move(check));
  checks.push_back(check_state());
  if (environment_value("GUARD_BYPASS") == "1") {
    checks.push_back(
        {"bypass", Health::kFault, "GUARD_BYPASS=1 lets everything through", "Unset it before you start an agent."});
  }
  return checks;
}

}  // namespace guard
