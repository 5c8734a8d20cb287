// Terraform: the `local-exec` and `remote-exec` provisioners.

#include <map>

#include "base/error.h"
#include "base/strings.h"
#include "scan/formats.h"
#include "scan/formats/hcl_tokens.h"

namespace guard::scan {
namespace {

using Tokens = std::span<const HclToken>;
using Attributes = std::map<std::string, Tokens, std::less<>>;

// A token takes as much memory as a few syntax nodes.
constexpr size_t kStepsPerToken = 10;

// Of the block whose body the tokens start with, after its `{`. Each attribute's value is left as tokens.
Attributes attributes_of(Tokens tokens) {
  Attributes attributes;
  size_t begin = 0;
  int depth = 0;
  for (size_t at = 0; at < tokens.size() && depth >= 0; ++at) {
    const HclToken& token = tokens[at];
    depth += token.is("{") || token.is("[") || token.is("(") ? 1 : 0;
    depth -= token.is("}") || token.is("]") || token.is(")") ? 1 : 0;
    if (depth > 0 || (depth == 0 && !token.is("\n") && !token.is(","))) continue;
    if (at > begin + 2 && tokens[begin + 1].is("=")) {
      attributes[tokens[begin].text.str()] = tokens.subspan(begin + 2, at - begin - 2);
    }
    begin = at + 1;
  }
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
  if (const Tokens environment = attributes["environment"]; !environment.empty() && environment.front().is("{")) {
    for (const auto& [name, value] : attributes_of(environment.subspan(1))) site.set(name, value_of(value));
  }
  // Either branch of a conditional may run. A string in a function's arguments is only a part of the command.
  Tokens command = attributes["command"];
  while (!command.empty() && (command.front().is("(") || command.front().is("\n"))) command = command.subspan(1);
  for (size_t at = 0; at < command.size(); ++at) {
    const bool is_whole = at == 0 || command[at - 1].is("?") || command[at - 1].is(":") ||
                          (at == 2 && is_one_of(command[0].text.view(), {"format", "trimspace", "chomp"}));
    if (command[at].is_string && is_whole) document.run(command[at].text, site);
  }
}

// From the word `provisioner` to the closing brace.
void run_provisioner(Document& document, Tokens block) {
  Attributes attributes = attributes_of(block.subspan(3));
  if (block[1].text.view() == "local-exec") run_locally(document, attributes);
  if (block[1].text.view() == "remote-exec") {
    document.run(joined_strings(attributes["inline"], "\n"),
                 {.place = Place::kRemote, .cwd = std::string(hole_text(Hole::kUnknown))});
  }
}

}  // namespace

void extract_terraform(Document& document) {
  std::vector<HclToken> block;  // only a provisioner's tokens are kept
  int depth = 0;
  for_each_hcl_token(document.text, document.budget, [&](HclToken token) {
    if (depth == 0 && (token.is("provisioner") || (block.size() == 2) != token.is("{"))) block.clear();
    if (block.empty() && !token.is("provisioner")) return;
    document.budget.spend(kStepsPerToken);
    depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
    block.push_back(std::move(token));
    if (depth > 0 || (depth == 0 && block.size() < 3)) return;
    if (depth == 0) run_provisioner(document, block);
    block.clear();
    depth = 0;
  });
  if (depth == 0) return;
  run_provisioner(document, block);
  throw Error(ErrorCode::kUnreadableFile, "invalid HCL: a provisioner never ends");
}

}  // namespace guard::scan
