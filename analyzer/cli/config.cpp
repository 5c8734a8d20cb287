#include "base/files.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "cli/command_line.h"
#include "cli/entries.h"
#include "config/load.h"
#include "config/setting.h"
#include "report/terminal.h"

namespace guard {
namespace {

constexpr Flag kFlags[] = {kFormatFlag};

Json as_json(const Configuration& configuration) {
  Json layers = Json::array();
  for (const Layer& layer : configuration.layers) {
    layers.push(Json::object({{"layer", name_of(layer.location.kind)},
                              {"files", Json::array_of(layer.files)},
                              {"trusted", layer.is_trusted}}));
  }
  Json settings = Json::object();
  for (const Setting& setting : all_settings()) {
    const Json value = setting.show == nullptr ? Json() : setting.show(configuration.policy);
    settings.set(setting.key, Json::object({{"value", value}, {"from", Json::array()}}));
  }
  for (const Layer& layer : configuration.layers) {
    for (const Entry& entry : layer.entries) settings[entry.key]["from"].push(entry_json(entry, layer));
  }
  return Json::object({{"layers", layers}, {"settings", settings}});
}

std::string describe_setting(const Setting& setting, const Configuration& configuration, const Style& style) {
  std::string origins;
  for (const Layer& layer : configuration.layers) {
    for (const Entry& entry : layer.entries) {
      if (entry.key != setting.key) continue;
      const Color color = entry.standing == Standing::kInForce ? Color::kDim : Color::kYellow;
      origins += cat("    ", printable(describe_value(entry)), "  ",
                     style.paint(color, cat('(', describe_origin(entry), ')')), '\n');
    }
  }
  if (setting.show == nullptr)
    return origins.empty() ? "" : cat(style.paint(Color::kBold, setting.key), ":\n", origins);
  const Json value = setting.show(configuration.policy);
  return cat(style.paint(Color::kBold, setting.key), ": ", printable(value.is_string() ? value.text() : value.dump()),
             origins.empty() ? style.paint(Color::kDim, "  (default)") : "", '\n', origins);
}

int run(const CommandLine& line) {
  const Configuration configuration = load_valid_configuration(current_directory());
  if (line.wants_json()) {
    print_json(as_json(configuration));
    return kExitClean;
  }
  if (configuration.layers.empty()) print("No policy files; `guard init` writes one.\n");
  for (const Layer& layer : configuration.layers) {
    const bool is_project = layer.location.kind == LayerKind::kProject;
    print(cat(name_of(layer.location.kind),
              !is_project        ? ""
              : layer.is_trusted ? " (trusted)"
                                 : " (not trusted)",
              ": ", printable(join(layer.files, ", ")), '\n'));
  }
  print("\n");
  for (const Setting& setting : all_settings()) print(describe_setting(setting, configuration, Style::of_stdout()));
  return kExitClean;
}

}  // namespace

extern const Command kConfigCommand = {
    .name = "config",
    .summary = "Show the policy in force here, and where each value comes from",
    .flags = kFlags,
    .run = run,
};

}  // namespace guard
