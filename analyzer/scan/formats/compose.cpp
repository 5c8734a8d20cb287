// Compose files: each service's command, health check and lifecycle hooks.

#include "scan/formats.h"
#include "scan/scalars.h"
#include "scan/templates.h"

namespace guard::scan {
namespace {

// Compose fills these in from the environment of whoever starts it, before the container exists.
Text interpolated(Document& document, const Text& text) { return interpolate(text, {}, document.budget); }

Site site_of(Document& document, const YamlNode& service) {
  Site site{.place = Place::kContainer, .cwd = std::string(hole_text(Hole::kUnknown))};
  site.enter(interpolated(document, scalar_text(document.text, member(service, "working_dir"))).view());
  for (const YamlNode& entry : member(service, "environment").children) {
    if (entry.kind != YamlNode::Kind::kScalar) continue;
    const Text text = interpolated(document, scalar_text(document.text, entry));
    const size_t equals = text.view().find('=');
    if (!entry.key.empty()) {
      site.set(entry.key, text);
    } else if (equals != std::string_view::npos) {
      site.set(text.str().substr(0, equals), text.substr(equals + 1));
    }
  }
  return site;
}

Text health_check(const Text& source, YamlNode test) {
  if (test.children.empty()) return scalar_text(source, test);
  if (test.children.front().scalar == "CMD-SHELL") return scalar_text(source, test.children.back());
  test.children.erase(test.children.begin());
  return command_text(source, test);
}

void run_service(Document& document, const YamlNode& service) {
  const Text& source = document.text;
  const Site site = site_of(document, service);
  // The command is the entrypoint's arguments, also when a block scalar ends the entrypoint with a newline.
  Text start = command_text(source, member(service, "entrypoint"));
  start = start.substr(0, start.view().find_last_not_of('\n') + 1);
  document.run(interpolated(document, start.append(" ").append(command_text(source, member(service, "command")))),
               site);
  document.run(interpolated(document, health_check(source, member(member(service, "healthcheck"), "test"))), site);
  for (const std::string_view event : {"post_start", "pre_stop"}) {
    for (const YamlNode& hook : member(service, event).children) {
      document.run(interpolated(document, command_text(source, member(hook, "command"))), site);
    }
  }
}

}  // namespace

void extract_compose(Document& document) {
  for (const YamlNode& root : parse_yaml_documents(document.text.view(), "")) {
    for (const YamlNode& service : member(root, "services").children) run_service(document, service);
  }
}

}  // namespace guard::scan
