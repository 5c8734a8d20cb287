#include "report/allowances.h"

#include "base/strings.h"
#include "engine/analyzer.h"

namespace guard {
namespace {

constexpr size_t kMaxTriedTexts = 64;
constexpr size_t kMaxTriedBytes = 64 << 10;

// A comment such as `# ./setup.sh test` is not worth reading and judging that script.
class WithoutContents : public World {
 public:
  explicit WithoutContents(const World& world) : world_(world) {}

  [[nodiscard]] std::optional<std::string> variable(std::string_view name) const override {
    return world_.variable(name);
  }
  [[nodiscard]] FileKind kind(const std::string& path) const override { return world_.kind(path); }
  [[nodiscard]] std::optional<std::string> link_target(const std::string& path) const override {
    return world_.link_target(path);
  }

 private:
  const World& world_;
};

bool is_string(std::string_view kind) {
  return is_one_of(kind, {"raw_string", "string", "heredoc_body", "comment", "ansi_c_string", "template_string"});
}

// Whether any of it is parsed again as code, or is reported.
bool is_run(const Analysis& analysis, const Source& holder, Span span) {
  const Span original = analysis.in_original(span);
  const auto overlaps = [&](Span other) {
    other = analysis.in_original(other);
    return other.source == original.source && other.begin < original.end && original.begin < other.end;
  };
  return std::any_of(analysis.findings.begin(), analysis.findings.end(),
                     [&](auto& each) { return overlaps(each.span); }) ||
         std::any_of(analysis.sources.begin() + holder.id + 1, analysis.sources.end(), [&](const Source& later) {
           return later.kind == Source::Kind::kCode && !later.text.view().starts_with(";;<<") &&
                  original.encloses(analysis.in_original({later.id, 0, static_cast<uint32_t>(later.text.size())}));
         });
}

// Text is worth a word when it would be stopped if it ran.
void add_data(const Analysis& analysis, const Policy& policy, const World& world, std::vector<Allowance>& allowances) {
  size_t tried = 0;
  for (const Source& source : analysis.sources) {
    for (const Node& node : source.tree ? source.tree->root().descendants() : std::span<const Node>()) {
      const std::string_view text = is_string(node.kind) ? trim(source.text_of(node), "#'\" \n") : "";
      if (!contains(text, ' ') || text.size() > kMaxTriedBytes || ++tried > kMaxTriedTexts) continue;
      const std::vector<Finding> findings =
          analyze_command(policy.catalog, world, policy.settings, text, analysis.cwd).findings;
      const auto found =
          std::find_if(findings.begin(), findings.end(), [](auto& each) { return each.invocation != kNone; });
      if (found == findings.end() || is_run(analysis, source, source.span_of(node))) continue;
      allowances.push_back({"data",
                            cat("this ", node.kind == "comment" ? "comment" : "text", " is never run, so ",
                                found->rule.id, " does not apply"),
                            source.span_of(node)});
    }
  }
}

}  // namespace

std::vector<Allowance> find_allowances(const Analysis& analysis, const Policy& policy, const World& world) {
  std::vector<Allowance> allowances;
  add_data(analysis, policy, WithoutContents(world), allowances);
  for (const Invocation& invocation : analysis.invocations) {
    if (!invocation.is_dry_run) continue;
    allowances.push_back(
        {"dry run", cat("in this form ", show_holes(invocation.program), " changes nothing"), invocation.span});
  }
  for (const Effect& effect : analysis.effects) {
    if (effect.kind != EffectKind::kDelete || effect.loss != Loss::kNone) continue;
    allowances.push_back(
        {"proved temp", show_holes(effect.resolved) + " stays strictly under a temp root", effect.span});
  }
  return allowances;
}

}  // namespace guard
