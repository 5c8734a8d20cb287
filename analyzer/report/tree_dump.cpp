#include "report/tree_dump.h"

#include <map>
#include <set>

#include "base/strings.h"
#include "base/unicode.h"

namespace guard {
namespace {

constexpr size_t kMaxShownBytes = 72;

// About what a node takes in memory as JSON, and what each level of indentation adds to it.
constexpr size_t kJsonBytesPerNode = 1500;
constexpr size_t kJsonBytesPerLevel = 100;
constexpr size_t kMaxJsonBytes = size_t{512} << 20;

class TreeDump {
 public:
  explicit TreeDump(const Analysis& analysis) : analysis_(analysis) {
    std::set<std::pair<Span, std::string_view>> seen;
    for (const Source& source : analysis.sources) {
      if (!source.tree) continue;
      Span holder = source.text.origin(0, source.text.size());
      if (holder.empty() || !analysis.sources[holder.source].tree) holder = source.origin;
      while (holder.source != 0 && !analysis.sources[holder.source].tree)
        holder = analysis.sources[holder.source].origin;
      // Code in a loop is parsed at each turn.
      if (!seen.emplace(holder, source.text.view()).second) continue;
      const std::optional<Tree>& outer = analysis.sources[holder.source].tree;
      embedded_[outer ? smallest_around(outer->root(), holder) : nullptr].push_back(&source);
    }
  }

  // The trees held by a node; for null, the outermost.
  [[nodiscard]] std::vector<const Source*> held_by(const Node* node) const {
    const auto found = embedded_.find(node);
    return found == embedded_.end() ? std::vector<const Source*>() : found->second;
  }

  void as_text(const Source& source, const Node& node, size_t depth, const Style& style, std::string& out) const {
    const Span span = analysis_.in_original(source.span_of(node));
    out.append(depth * 2, ' ');
    if (&node == &source.tree->root()) out += style.paint(Color::kYellow, cat('<', label(source), "> "));
    if (!node.field.empty()) out += cat(node.field, ": ");
    out += node.is_named ? style.paint(node.is_error() ? Color::kRed : Color::kBold, node.kind) : quoted(node.kind);
    out += style.paint(Color::kDim, cat(node.is_missing ? " MISSING" : "", " [", span.begin, "..", span.end, ']'));
    if (node.is_named) out += ' ' + style.paint(Color::kGreen, quoted(source.text_of(node)));
    out += '\n';
    for (const Node& child : node.children()) as_text(source, child, depth + 1, style, out);
    for (const Source* inner : held_by(&node)) as_text(*inner, inner->tree->root(), depth + 1, style, out);
  }

  void as_s_expression(const Node& node, std::string& out) const {
    out += cat(node.field, node.field.empty() ? "(" : ": (", node.is_missing ? "MISSING " : "", node.kind);
    for (const Node& child : node.children()) {
      if (child.is_named) as_s_expression(child, out += ' ');
    }
    for (const Source* inner : held_by(&node)) {
      as_s_expression(inner->tree->root(), out += cat(" (embedded_", name_of(inner->language), ' '));
      out += ')';
    }
    out += ')';
  }

  Json as_json(const Source& source, const Node& node, size_t depth) {
    json_bytes_ += kJsonBytesPerNode + kJsonBytesPerLevel * depth;
    if (json_bytes_ > kMaxJsonBytes) reach_limit("the trees are too large for JSON; try --format sexp");
    const Span span = analysis_.in_original(source.span_of(node));
    Json json = Json::object({{"kind", node.kind}, {"named", node.is_named}, {"start", span.begin}, {"end", span.end}});
    if (!node.field.empty()) json.set("field", node.field);
    if (node.is_missing) json.set("missing", true);
    if (node.descendant_count == 0) json.set("text", show_holes(source.text_of(node)));
    Json children = Json::array();
    for (const Node& child : node.children()) children.push(as_json(source, child, depth + 1));
    if (node.descendant_count > 0) json.set("children", children);
    return embedded_.contains(&node) ? json.set("embedded", trees_json(&node, depth + 1)) : json;
  }

  Json trees_json(const Node* holder, size_t depth) {
    Json trees = Json::array();
    for (const Source* source : held_by(holder)) {
      Json tree = Json::object({{"language", name_of(source->language)}});
      if (!file_of(*source).empty()) tree.set("file", file_of(*source));
      trees.push(tree.set("root", as_json(*source, source->tree->root(), depth)));
    }
    return trees;
  }

 private:
  static std::string quoted(std::string_view text) {
    return cat('"', printable(abbreviate(show_holes(text.substr(0, 2 * kMaxShownBytes)), kMaxShownBytes)), '"');
  }

  const Node* smallest_around(const Node& node, Span span) {
    const auto [entry, is_new] = named_children_.try_emplace(&node);
    if (is_new) entry->second = node.named_children();
    const auto child = std::partition_point(entry->second.begin(), entry->second.end(),
                                            [&](const Node* each) { return each->end < span.end; });
    return child == entry->second.end() || (*child)->begin > span.begin ? &node : smallest_around(**child, span);
  }

  [[nodiscard]] const std::string& file_of(const Source& source) const {
    return analysis_.sources[analysis_.in_original(source.span_of(source.tree->root())).source].path;
  }

  [[nodiscard]] std::string label(const Source& source) const {
    return cat(name_of(source.language), file_of(source).empty() ? "" : " ", printable(file_of(source)));
  }

  const Analysis& analysis_;
  size_t json_bytes_ = 0;
  std::map<const Node*, std::vector<const Source*>> embedded_;
  std::map<const Node*, std::vector<const Node*>> named_children_;  // a script may have thousands, each with code
};

}  // namespace

std::string dump_trees(const Analysis& analysis, const Style& style) {
  const TreeDump dump(analysis);
  std::string out;
  for (const Source* source : dump.held_by(nullptr)) dump.as_text(*source, source->tree->root(), 0, style, out);
  return out;
}

std::string dump_trees_as_s_expression(const Analysis& analysis) {
  const TreeDump dump(analysis);
  std::string out;
  for (const Source* source : dump.held_by(nullptr)) {
    dump.as_s_expression(source->tree->root(), out);
    out += '\n';
  }
  return out;
}

Json dump_trees_as_json(const Analysis& analysis) { return TreeDump(analysis).trees_json(nullptr, 0); }

}  // namespace guard
