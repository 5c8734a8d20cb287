#include "config/trust.h"

#include "base/strings.h"
#include "base/unicode.h"
#include "cli/confirmation.h"
#include "cli/entries.h"
#include "config/load.h"
#include "config/merge.h"
#include "config/setting.h"
#include "report/terminal.h"

namespace guard {
namespace {

constexpr Flag kFlags[] = {
    kFormatFlag,
    {"yes", "", "Trust without asking", 'y'},
    {"revoke", "", "Take the trust back"},
};

int report(const CommandLine& line, const Json& json, std::string_view text) {
  line.print_result(json, cat(text, '\n'));
  return kExitClean;
}

int revoke(const CommandLine& line, const Configuration& configuration, const std::string& cwd) {
  const std::string folder = Folders::of_this_machine().trust;
  bool revoked = revoke_trust(folder, project_location(configuration, cwd));
  for (const Layer& layer : configuration.layers) {
    if (layer.location.kind == LayerKind::kProject) revoked |= revoke_trust(folder, layer.location);
  }
  return report(line, Json::object({{"revoked", revoked}}),
                revoked ? "Trust revoked. The project's files can now only tighten." : "Nothing here was trusted.");
}

int run(const CommandLine& line) {
  const std::string cwd = working_folder();
  if (line.has("revoke")) return revoke(line, load_configuration(cwd), cwd);

  std::vector<Layer> waiting = load_valid_configuration(cwd).layers;
  std::erase_if(waiting, [](const Layer& layer) { return !has_standing(layer, Standing::kUntrusted); });
  Json loosens = Json::array();
  std::string listing = "The project's files loosen the policy or run programs:\n";
  for (const Layer& layer : waiting) {
    for (const Entry& entry : layer.entries) {
      if (entry.standing != Standing::kUntrusted) continue;
      loosens.push(entry_json(entry, layer));
      listing +=
          printable(cat("  ", entry.key, ": ", describe_value(entry), "  (", entry.file, ':', entry.line, ')')) + '\n';
    }
  }
  const Json json = Json::object({{"granted", !waiting.empty()}, {"loosens", loosens}});
  if (waiting.empty()) return report(line, json, "Nothing here is waiting for trust.");

  if (!line.wants_json()) print(listing);
  if (!is_confirmed(line, "Trust them?")) {
    print("Not trusted.\n");
    return kExitStopped;
  }
  // What was shown is what is trusted, even if the files have changed since.
  for (const Layer& layer : waiting) grant_trust(Folders::of_this_machine().trust, layer);
  return report(line, json, "Trusted. Any change to the files revokes this.");
}

}  // namespace

extern const Command kTrustCommand = {
    .name = "trust",
    .summary = "Show what this project's files loosen, and let that count",
    .flags = kFlags,
    .run = run,
    .details =
        "A project's .guard.yml and .guard/rules/ can always tighten the policy. The rest counts only for the\n"
        "files as they were when you trusted them, in this folder.",
};

}  // namespace guard
