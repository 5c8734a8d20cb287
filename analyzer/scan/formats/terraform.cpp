// Terraform: the `local-exec` and `remote-exec` provisioners.

#include <map>

#include "base/strings.h"
#include "scan/formats.h"
#include "scan/formats/hcl_tokens.h"

namespace guard::scan {
namespace {

using Tokens = std::span<const HclToken>;
using Attributes = std::map<std::string, Tokens, std::less<>>;

// Takes a block's body off the tokens, which start after its `{`. Each attribute's value is left as tokens.
Attributes take_body(Tokens& tokens) {
  Attributes attributes;
  size_t begin = 0;
  size_t at = 0;
  for (int depth = 0; at < tokens.size() && depth >= 0; ++at) {
    const HclToken& token = tokens[at];
    depth += token.is("{") || token.is("[") || token.is("(") ? 1 : 0;
    depth -= token.is("}") || token.is("]") || token.is(")") ? 1 : 0;
    if (depth > 0 || (depth == 0 && !token.is("\n") && !token.is(","))) continue;
    if (at > begin + 2 && tokens[begin + 1].is("=")) {
      attributes[tokens[begin].text.str()] = tokens.subspan(begin + 2, at - begin - 2);
    }
    begin = at + 1;
  }
  tokens = tokens.subspan(at);
  return attributes;
}

Text value_of(Tokens value) {
  return value.size() == 1 && value.front().is_string ? value.front().text : Text(Hole::kUnknown);
}

Text joined_strings(Tokens value, std::string_view separator) {
  Text out;
  for (const HclToken& token : value) {
    if (token.is_string) out.append(token.text).append(separator);
  }
  return out;
}

void run_locally(Document& document, Attributes& attributes) {
  Site site;
  if (attributes.contains("interpreter")) {
    site.shell = shell_of(joined_strings(attributes["interpreter"], " ").view());
  }
  if (attributes.contains("working_dir")) site.enter(value_of(attributes["working_dir"]).view());
  if (Tokens environment = attributes["environment"]; !environment.empty() && environment.front().is("{")) {
    environment = environment.subspan(1);
    for (const auto& [name, value] : take_body(environment)) site.set(name, value_of(value));
  }
  // Either branch of a conditional may run. A string in a function's arguments is only a part of the command.
  const Tokens command = attributes["command"];
  for (size_t at = 0; at < command.size(); ++at) {
    const bool is_whole = at == 0 || command[at - 1].is("?") || command[at - 1].is(":") ||
                          (at == 2 && is_one_of(command[0].text.view(), {"format", "trimspace", "chomp"}));
    if (command[at].is_string && is_whole) document.run(command[at].text, site);
  }
}

}  // namespace

void extract_terraform(Document& document) {
  const std::vector<HclToken> all = hcl_tokens(document.text);
  for (Tokens rest = all; rest.size() > 2;) {
    const bool is_provisioner = rest[0].is("provisioner") && rest[2].is("{");
    const std::string_view kind = rest[1].text.view();
    rest = rest.subspan(is_provisioner ? 3 : 1);
    if (!is_provisioner) continue;
    Attributes attributes = take_body(rest);
    if (kind == "local-exec") run_locally(document, attributes);
    if (kind == "remote-exec") {
      document.run(joined_strings(attributes["inline"], "\n"),
                   {.place = Place::kRemote, .cwd = std::string(hole_text(Hole::kUnknown))});
    }
  }
}

}  // namespace guard::scan
