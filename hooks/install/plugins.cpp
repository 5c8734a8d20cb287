#include "hooks/install/plugins.h"

#include "base/embed.h"
#include "hooks/install/registrations.h"

GUARD_EMBED(shared_source, GUARD_PLUGINS "/shared.js")
GUARD_EMBED(opencode_source, GUARD_PLUGINS "/opencode.js")
GUARD_EMBED(pi_source, GUARD_PLUGINS "/pi.js")
GUARD_EMBED(dsh_source, GUARD_PLUGINS "/dsh.js")

namespace guard {
namespace {

constexpr std::string_view kHeader = "// Written by `guard install`, which replaces it. `guard uninstall` removes it.";
constexpr std::string_view kProgramLine = "const GUARD = ";

}  // namespace

std::string plugin_text(Agent agent, const std::string& program) {
  const std::string_view name = registration_of(agent).plugin;
  std::string own(name == "opencode.js" ? opencode_source() : name == "pi.js" ? pi_source() : dsh_source());
  own = replace_all(own, "import { judge } from \"./shared.js\";\n", "");
  own = replace_all(own, "AGENT = \"pi\"", cat("AGENT = \"", name_of(agent), '"'));
  const std::string shared = replace_all(replace_all(shared_source(), "\nexport ", "\n"),
                                         cat(kProgramLine, "\"guard\""), cat(kProgramLine, Json(program).dump()));
  return cat(kHeader, '\n', shared, own);
}

std::optional<std::string> program_in_plugin(std::string_view text) {
  if (!contains(text, kHeader)) return std::nullopt;
  for (const std::string_view line : split(text, "\r\n")) {
    if (line.starts_with(kProgramLine))
      return std::string(Json::parse(trim(line.substr(kProgramLine.size()), ";")).text());
  }
  return "";
}

}  // namespace guard
