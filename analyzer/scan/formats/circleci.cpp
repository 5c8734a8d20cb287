// CircleCI: `run` steps, wherever a job, a command, an inline orb or a workflow lists them.

#include "base/strings.h"
#include "scan/formats.h"
#include "scan/scalars.h"
#include "scan/templates.h"

namespace guard::scan {
namespace {

std::optional<std::string> parameter_value(std::string_view name) {
  const bool is_section = !name.empty() && contains("#^/", name[0]);
  if (is_section) name = trim(name.substr(1));
  if (!name.starts_with("parameters.") && !name.starts_with("pipeline.")) return std::nullopt;
  return std::string(is_section ? "" : hole_text(Hole::kUnknown));
}

Text evaluated(Document& document, const YamlNode& node) {
  const Text text = replace_between(scalar_text(document.text, node), "<<", ">>", document.budget, parameter_value);
  // A heredoc's `<<` is written `\<<`, to tell it from a parameter.
  return replace_between(text, "\\<", "<", document.budget, [](std::string_view inside) {
    return inside.empty() ? std::optional<std::string>("<<") : std::nullopt;
  });
}

Site refined(Site site, Document& document, const YamlNode& holder) {
  for (const YamlNode& entry : member(holder, "environment").children) {
    site.set(entry.key, evaluated(document, entry));
  }
  if (const Text shell = evaluated(document, member(holder, "shell")); !shell.empty() && shell.is_known()) {
    site.shell = shell_of(shell.view());
  }
  site.enter(evaluated(document, member(holder, "working_directory")).view());
  return site;
}

void visit(Document& document, const YamlNode& node, const Site& inherited) {
  if (node.children.empty()) return;
  const Site site = refined(inherited, document, node);
  for (const YamlNode& child : node.children) {
    const bool is_step = node.key.ends_with("steps");
    const YamlNode* run = is_step ? child.find(child.find("deploy") != nullptr ? "deploy" : "run") : nullptr;
    if (run == nullptr) {
      visit(document, child, site);
    } else {
      const YamlNode& command = run->kind == YamlNode::Kind::kMap ? member(*run, "command") : *run;
      document.run(evaluated(document, command), refined(site, document, *run));
    }
  }
}

}  // namespace

void extract_circleci(Document& document) {
  for (const YamlNode& root : parse_yaml_documents(document.text.view(), "")) {
    visit(document, root, {.place = Place::kDisposable, .shell = kStrictShell});
  }
}

}  // namespace guard::scan
