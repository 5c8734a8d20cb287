// GitLab CI: a job's `before_script` and `script` lines run in one shell, and its `after_script` in another.

#include <map>

#include "base/strings.h"
#include "scan/formats.h"
#include "scan/scalars.h"
#include "scan/templates.h"

namespace guard::scan {
namespace {

constexpr size_t kMaxAncestors = 32;

class Pipeline {
 public:
  Pipeline(Document& document, const YamlNode& root) : document_(document), defaults_(member(root, "default")) {
    for (const YamlNode& entry : root.children) {
      jobs_[entry.key] = &entry;
      if (is_one_of(entry.key, {"before_script", "script", "after_script"})) globals_.children.push_back(entry);
    }
    add_variables(root, runner_);
    add_variables(defaults_, runner_);
  }

  void run_job(const YamlNode& job) {
    std::vector<const YamlNode*> layers = with_ancestors(job);
    Site site = runner_;
    std::for_each(layers.rbegin(), layers.rend(), [&](const YamlNode* layer) { add_variables(*layer, site); });
    // The first that has a key decides.
    layers.insert(layers.end(), {&defaults_, &globals_});
    for (const YamlNode* layer : layers) document_.budget.spend_on_bytes(layer->children.size());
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
  // The job, then what it extends. Any that is left out is still scanned as a job of its own.
  [[nodiscard]] std::vector<const YamlNode*> with_ancestors(const YamlNode& job) const {
    std::vector<const YamlNode*> layers = {&job};
    for (size_t at = 0; at < layers.size() && layers.size() < kMaxAncestors; ++at) {
      const std::span<const YamlNode> names = YamlReader::items(layers[at]->find("extends"));
      for (const YamlNode& name : names.last(std::min(names.size(), kMaxAncestors))) {
        const auto parent = jobs_.find(name.scalar);
        if (parent != jobs_.end()) layers.insert(layers.begin() + static_cast<ptrdiff_t>(at) + 1, parent->second);
      }
    }
    return layers;
  }

  void add_variables(const YamlNode& layer, Site& site) {
    for (const YamlNode& entry : member(layer, "variables").children) {
      const YamlNode& value = entry.kind == YamlNode::Kind::kMap ? member(entry, "value") : entry;
      site.set(entry.key, interpolate(text_of(value), site, document_.budget));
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
    document_.budget.spend_on_bytes(node.scalar.size());
    return replace_between(scalar_text(document_.text, node), "$[[", "]]", document_.budget, unknown_value);
  }

  Document& document_;
  const YamlNode& defaults_;
  YamlNode globals_{.kind = YamlNode::Kind::kMap};
  Site runner_{.place = Place::kDisposable, .shell = kStrictShell};
  std::map<std::string_view, const YamlNode*> jobs_;
};

}  // namespace

void extract_gitlab_ci(Document& document) {
  for (const YamlNode& root : parse_yaml_documents(document.text.view(), "")) {
    Pipeline pipeline(document, root);
    pipeline.run_job({});  // the scripts at the top, which every job may override
    for (const YamlNode& job : root.children) {
      if (job.kind == YamlNode::Kind::kMap && !is_one_of(job.key, {"variables", "spec"})) pipeline.run_job(job);
    }
  }
}

}  // namespace guard::scan
