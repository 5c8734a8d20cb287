// Azure Pipelines: script steps, and the tasks that take a script inline. None of its shells stops at a failure.

#include "base/strings.h"
#include "scan/formats.h"
#include "scan/scalars.h"
#include "scan/templates.h"

namespace guard::scan {
namespace {

struct ScriptHolder {
  std::string_view task;  // empty for a key of the step itself
  std::string_view key;
  Language language = Language::kBash;
  Place place = Place::kDisposable;
};

constexpr ScriptHolder kHolders[] = {
    {"", "script"},
    {"", "bash"},
    {"", "pwsh", Language::kPowerShell},
    {"", "powershell", Language::kPowerShell},
    {"Bash", "script"},
    {"CmdLine", "script"},
    {"AzureCLI", "inlineScript"},
    {"PowerShell", "script", Language::kPowerShell},
    {"PythonScript", "script", Language::kPython},
    {"SSH", "inline", Language::kBash, Place::kRemote},
    {"SSH", "commands", Language::kBash, Place::kRemote},
};

// The environment has each variable under this name, and a macro may be written in any letter case.
std::string environment_name(std::string_view name) { return replace_all(to_upper(name), ".", "_"); }

Text evaluated(Document& document, const YamlNode& node, const Site& site) {
  const Text text = replace_between(scalar_text(document.text, node), "${{", "}}", document.budget, unknown_value);
  // A macro that names no variable is left for the shell, to which it is a command substitution.
  return replace_between(text, "$(", ")", document.budget, [&](std::string_view name) -> std::optional<std::string> {
    if (const Text* value = site.variable(environment_name(name))) return value->str();
    const bool is_predefined = contains(name, '.') && name.find_first_of(" /") == std::string_view::npos;
    return is_predefined ? unknown_value(name) : std::nullopt;
  });
}

Site refined(Site site, Document& document, const YamlNode& holder) {
  for (const YamlNode& entry : member(holder, "variables").children) {
    const bool is_listed = entry.key.empty();
    site.set(environment_name(is_listed ? member(entry, "name").scalar : entry.key),
             evaluated(document, is_listed ? member(entry, "value") : entry, site));
  }
  for (const YamlNode& entry : member(holder, "env").children) {
    site.set(entry.key, evaluated(document, entry, site));
  }
  site.enter(evaluated(document, member(holder, "workingDirectory"), site).view());
  return site;
}

void run_step(Document& document, const YamlNode& step, Site site) {
  const std::string_view versioned = member(step, "task").scalar;
  const std::string_view task = versioned.substr(0, versioned.find('@'));
  const YamlNode& inputs = task.empty() ? step : member(step, "inputs");
  for (const ScriptHolder& holder : kHolders) {
    if (holder.task != task) continue;
    site.place = holder.place;
    site.shell = Shell{member(inputs, "scriptType").scalar.starts_with("ps") ? Language::kPowerShell : holder.language};
    document.run(evaluated(document, member(inputs, holder.key), site), site);
  }
}

void visit(Document& document, const YamlNode& node, const Site& inherited, bool is_among_steps) {
  if (node.children.empty()) return;
  const Site site = refined(inherited, document, node);
  if (is_among_steps) run_step(document, node, site);
  for (const YamlNode& child : node.children) {
    // Steps stay steps under `${{ if }}` and `${{ each }}`.
    const bool continues_steps = is_among_steps && (child.key.empty() || child.key.starts_with("${{"));
    visit(document, child, site, continues_steps || to_lower(child.key).ends_with("steps"));
  }
}

}  // namespace

void extract_azure_pipelines(Document& document) {
  for (const YamlNode& root : parse_yaml_documents(document.text.view(), "")) visit(document, root, {}, false);
}

}  // namespace guard::scan
