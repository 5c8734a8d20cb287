// GitLab CI: a job's `before_script` and `script` lines run in one shell, and its `after_script` in another.

#include <map>

#include "base/budget.h"
#include "base/strings.h"
#include "scan/formats.h"
#include "scan/scalars.h"
#include "scan/templates.h"

namespace guard::scan {
namespace {

constexpr size_t kMaxAncestors = 32;

class Pipeline {
 public:
  Pipeline(Document& document, const YamlNode& root) : document_(document), root_(root) {
    for (const YamlNode& job : root.children) jobs_[job.key] = &job;
  }

  void run_job(const YamlNode& job) {
    // Each job looks through the root for its defaults.
    budget_.spend_on_bytes(root_.children.size());
    const std::vector<const YamlNode*> layers = layers_of(job);
    Site site{.place = Place::kDisposable, .shell = kStrictShell};
    std::for_each(layers.rbegin(), layers.rend(), [&](const YamlNode* layer) { add_variables(*layer, site); });
    const auto lines_of = [&](std::initializer_list<std::string_view> keys) {
      Text script;
      for (const std::string_view key : keys) {
        const auto holder = std::find_if(layers.begin(), layers.end(), [&](auto* each) { return each->find(key); });
        if (holder != layers.end()) add_lines(member(**holder, key), script);
      }
      return script;
    };
    document_.run(lines_of({"before_script", "script"}), site);
    document_.run(lines_of({"after_script"}), site);
    Text hook;
    add_lines(member(member(job, "hooks"), "pre_get_sources_script"), hook);
    document_.run(hook, site);
  }

 private:
  // The job, then what it extends, then the defaults: the first that has a key decides.
  [[nodiscard]] std::vector<const YamlNode*> layers_of(const YamlNode& job) const {
    std::vector<const YamlNode*> layers = {&job};
    for (size_t at = 0; at < layers.size() && layers.size() < kMaxAncestors; ++at) {
      for (const YamlNode& name : YamlReader::items(layers[at]->find("extends"))) {
        const auto parent = jobs_.find(name.scalar);
        if (parent != jobs_.end()) layers.insert(layers.begin() + static_cast<ptrdiff_t>(at) + 1, parent->second);
      }
    }
    layers.insert(layers.end(), {&member(root_, "default"), &root_});
    return layers;
  }

  void add_variables(const YamlNode& layer, Site& site) {
    for (const YamlNode& entry : member(layer, "variables").children) {
      const YamlNode& value = entry.kind == YamlNode::Kind::kMap ? member(entry, "value") : entry;
      site.set(entry.key, interpolate(text_of(value), site));
    }
  }

  void add_lines(const YamlNode& lines, Text& script) {
    if (lines.kind == YamlNode::Kind::kScalar) script.append(text_of(lines)).append("\n");
    if (lines.kind != YamlNode::Kind::kList) return;
    // The lines that a reference names are scanned where they are written.
    if (document_.text.view().substr(lines.offset).starts_with("!reference")) return;
    for (const YamlNode& line : lines.children) add_lines(line, script);
  }

  Text text_of(const YamlNode& node) {
    budget_.spend_on_bytes(node.scalar.size());
    return replace_between(scalar_text(document_.text, node), "$[[", "]]",
                           [](std::string_view /*input*/) { return std::string(hole_text(Hole::kUnknown)); });
  }

  Document& document_;
  const YamlNode& root_;
  std::map<std::string_view, const YamlNode*> jobs_;
  Budget budget_;
};

}  // namespace

void extract_gitlab_ci(Document& document) {
  for (const YamlNode& root : parse_yaml_documents(document.text.view(), "")) {
    Pipeline pipeline(document, root);
    pipeline.run_job(root);
    for (const YamlNode& job : root.children) {
      if (job.kind == YamlNode::Kind::kMap && !is_one_of(job.key, {"variables", "spec"})) pipeline.run_job(job);
    }
  }
}

}  // namespace guard::scan
