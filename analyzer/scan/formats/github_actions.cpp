// GitHub Actions: workflows and composite actions.

#include "base/strings.h"
#include "scan/formats.h"
#include "scan/scalars.h"
#include "scan/templates.h"

namespace guard::scan {
namespace {

Text evaluated(Document& document, const YamlNode& node, const Site& site) {
  return replace_between(
      scalar_text(document.text, node), "${{", "}}", document.budget, [&](std::string_view expression) {
        const Text* value = expression.starts_with("env.") ? site.variable(expression.substr(4)) : nullptr;
        return std::string(value == nullptr ? hole_text(Hole::kUnknown) : value->view());
      });
}

std::optional<Shell> shell_named(std::string_view name) {
  // The runner adds -e to a bare `bash` or `sh`; a template such as `bash {0}` runs as written.
  return is_one_of(name, {"bash", "sh"}) || name.starts_with("${{") ? kStrictShell : shell_of(name);
}

// Lays a workflow's, a job's or a step's own settings over those that it inherits.
Site refined(Site site, Document& document, const YamlNode& holder, const YamlNode& run_settings) {
  for (const YamlNode& entry : member(holder, "env").children) {
    site.set(entry.key, evaluated(document, entry, site));
  }
  if (const YamlNode* shell = run_settings.find("shell")) site.shell = shell_named(shell->scalar);
  if (const YamlNode* directory = run_settings.find("working-directory")) {
    site.cwd = kScanDirectory;
    site.enter(evaluated(document, *directory, site).view());
  }
  return site;
}

const YamlNode& run_defaults(const YamlNode& holder) { return member(member(holder, "defaults"), "run"); }

bool runs_on_windows(const YamlNode& job) {
  const YamlNode& runner = member(job, "runs-on");
  const auto labels = YamlReader::items(runner.kind == YamlNode::Kind::kMap ? runner.find("labels") : &runner);
  return std::any_of(labels.begin(), labels.end(),
                     [](auto& label) { return to_lower(label.scalar).starts_with("windows"); });
}

void run_steps(Document& document, const YamlNode& job, const Site& inherited) {
  for (const YamlNode& step : member(job, "steps").children) {
    Site site = refined(inherited, document, step, step);
    const bool is_javascript = member(step, "uses").scalar.starts_with("actions/github-script@");
    if (is_javascript) site.shell = Shell{Language::kJavaScript};
    const YamlNode& code = is_javascript ? member(member(step, "with"), "script") : member(step, "run");
    document.run(evaluated(document, code, site), site);
  }
}

}  // namespace

void extract_github_actions(Document& document) {
  for (const YamlNode& root : parse_yaml_documents(document.text.view(), "")) {
    const Site runner{.place = Place::kDisposable, .shell = kStrictShell};
    const Site workflow = refined(runner, document, root, run_defaults(root));
    run_steps(document, member(root, "runs"), workflow);
    const bool names_shell = run_defaults(root).find("shell") != nullptr;
    for (const YamlNode& job : member(root, "jobs").children) {
      Site site = workflow;
      if (runs_on_windows(job) && !names_shell) {
        site.shell = Shell{Language::kPowerShell};
      }
      run_steps(document, job, refined(std::move(site), document, job, run_defaults(job)));
    }
  }
}

}  // namespace guard::scan
