#include "base/yaml.h"

#include <yaml-cpp/anchor.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <set>
#include <sstream>
#include <utility>

#include "base/strings.h"

namespace guard {
namespace {

using Kind = YamlNode::Kind;

constexpr size_t kMaxDepth = 100;
constexpr ptrdiff_t kMaxBracketsAndCommas = 250'000;

// What aliases may expand to grows with the text, so that many small files cannot cost much either.
size_t most_aliased_bytes(std::string_view text) { return std::min<size_t>((2 << 20) + 100 * text.size(), 32 << 20); }

// yaml-cpp's own tree is several times slower to build than this one, and leaves aliases unbounded.
class TreeBuilder : public YAML::EventHandler {
 public:
  explicit TreeBuilder(size_t most_aliased_bytes) : most_aliased_bytes_(most_aliased_bytes) {}

  void OnDocumentStart(const YAML::Mark& mark) override {
    // On some stray punctuation yaml-cpp yields empty documents for ever, without reading on.
    if (std::exchange(document_start_, mark.pos) == mark.pos) throw YAML::ParserException(mark, "unexpected character");
    anchors_.clear();
  }

  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add(node_at(mark, Kind::kNull), anchor); }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) throw YAML::ParserException(mark, "an alias refers to the value that holds it");
    mark_ = mark;
    charge(found->second, open_.size());
    add(found->second, YAML::NullAnchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    YamlNode node = node_at(mark, Kind::kScalar);
    node.scalar = value;
    add(std::move(node), anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(mark, Kind::kList, anchor);
  }

  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(mark, Kind::kMap, anchor);
  }

  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

  std::vector<YamlNode> documents;

 private:
  struct OpenNode {
    YamlNode node;
    YAML::anchor_t anchor;
    std::optional<YamlNode> key;
    std::vector<YamlNode> merged;
  };

  YamlNode node_at(const YAML::Mark& mark, Kind kind) {
    mark_ = mark;
    return {.kind = kind, .line = mark.line + 1, .offset = static_cast<size_t>(mark.pos)};
  }

  void charge(const YamlNode& copied, size_t depth) {
    aliased_bytes_ += sizeof copied + copied.key.size() + copied.scalar.size();
    if (aliased_bytes_ > most_aliased_bytes_) throw YAML::ParserException(mark_, "aliases expand to too much data");
    if (depth > kMaxDepth) throw YAML::ParserException(mark_, "nested too deeply");
    for (const YamlNode& child : copied.children) charge(child, depth + 1);
  }

  void open(const YAML::Mark& mark, Kind kind, YAML::anchor_t anchor) {
    if (open_.size() == kMaxDepth) throw YAML::ParserException(mark, "nested too deeply");
    open_.push_back({.node = node_at(mark, kind), .anchor = anchor});
  }

  static void add_missing(std::vector<YamlNode>& merged, std::vector<YamlNode>& entries) {
    std::set<std::string> keys;
    for (const YamlNode& entry : entries) keys.insert(entry.key);
    for (YamlNode& entry : merged) {
      if (keys.insert(entry.key).second) entries.push_back(std::move(entry));
    }
  }

  void close() {
    OpenNode closed = std::move(open_.back());
    open_.pop_back();
    if (!closed.merged.empty()) add_missing(closed.merged, closed.node.children);
    add(std::move(closed.node), closed.anchor);
  }

  void add(YamlNode node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      charge(node, 0);
      anchors_[anchor] = node;
    }
    if (open_.empty()) return documents.push_back(std::move(node));
    OpenNode& parent = open_.back();
    if (parent.node.kind == Kind::kList) return parent.node.children.push_back(std::move(node));
    if (!parent.key) {
      parent.key = std::move(node);
      return;
    }
    node.key = std::move(parent.key->scalar);
    node.line = parent.key->line;
    parent.key.reset();
    if (node.key != "<<") return parent.node.children.push_back(std::move(node));
    for (YamlNode& map : node.kind == Kind::kList ? std::span(node.children) : std::span(&node, 1)) {
      std::move(map.children.begin(), map.children.end(), std::back_inserter(parent.merged));
    }
  }

  std::vector<OpenNode> open_;
  std::map<YAML::anchor_t, YamlNode> anchors_;
  size_t most_aliased_bytes_;
  size_t aliased_bytes_ = 0;
  int document_start_ = -1;
  YAML::Mark mark_;
};

std::string subject(const YamlNode& node) { return node.key.empty() ? "this value" : cat('`', node.key, '`'); }

}  // namespace

const YamlNode* YamlNode::find(std::string_view name) const {
  if (kind != Kind::kMap) return nullptr;
  const auto found = std::find_if(children.begin(), children.end(), [&](auto& child) { return child.key == name; });
  return found == children.end() ? nullptr : &*found;
}

void limit_brackets(std::string_view text, const std::string& file) {
  const auto is_counted = [](char c) { return c == '[' || c == '{' || c == ','; };
  if (std::count_if(text.begin(), text.end(), is_counted) <= kMaxBracketsAndCommas) return;
  throw Error(ErrorCode::kLimitReached, cat("it holds more than ", kMaxBracketsAndCommas, " brackets and commas"),
              file);
}

std::vector<YamlNode> parse_yaml_documents(std::string_view text, const std::string& file) {
  limit_brackets(text, file);
  std::string lines(text);
  // YAML allows lines that end in CR alone, but yaml-cpp would take them all for one, often a comment.
  if (!contains(text, '\n')) std::replace(lines.begin(), lines.end(), '\r', '\n');
  std::istringstream stream(std::move(lines));
  TreeBuilder builder(most_aliased_bytes(text));
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    const char* hint =
        error.msg.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR) ? "; quote a value that starts with `*`" : "";
    throw Error(ErrorCode::kInvalidYaml, cat("invalid YAML: ", error.msg, hint), file, error.mark.line + 1);
  }
  return std::move(builder.documents);
}

YamlNode parse_yaml(std::string_view text, const std::string& file) {
  std::vector<YamlNode> documents = parse_yaml_documents(text, file);
  std::erase_if(documents, [](const YamlNode& document) { return document.kind == Kind::kNull; });
  if (documents.size() > 1) {
    throw Error(ErrorCode::kInvalidYaml, "a second YAML document starts here; use one", file, documents[1].line);
  }
  return documents.empty() ? YamlNode() : std::move(documents.front());
}

Json object_schema(std::span<const YamlKey> keys) {
  Json properties = Json::object();
  Json required = Json::array();
  for (const YamlKey& key : keys) {
    properties.set(key.name, Json::parse(key.schema).set("description", key.help));
    if (key.required) required.push(key.name);
  }
  return Json::object(
      {{"type", "object"}, {"additionalProperties", false}, {"required", required}, {"properties", properties}});
}

void YamlReader::fail(const YamlNode& node, const std::string& cause) const {
  throw Error(code_, cause, file_, node.line);
}

void YamlReader::check_map(const YamlNode& node) const {
  if (node.kind != Kind::kMap && node.kind != Kind::kNull) fail(node, subject(node) + " must be a map of keys");
  std::set<std::string_view> seen;
  for (const YamlNode& entry : node.children) {
    if (!seen.insert(entry.key).second) fail(entry, subject(entry) + " is given twice");
  }
}

void YamlReader::check_keys(const YamlNode& node, std::span<const YamlKey> keys) const {
  check_map(node);
  for (const YamlNode& entry : node.children) {
    if (std::any_of(keys.begin(), keys.end(), [&](const YamlKey& key) { return key.name == entry.key; })) continue;
    std::vector<std::string_view> names;
    for (const YamlKey& key : keys) names.push_back(key.name);
    fail(entry, cat("unknown key `", entry.key, "`; the keys here are ", join(names, ", ")));
  }
  for (const YamlKey& key : keys) {
    const YamlNode* value = node.find(key.name);
    if (key.required && (value == nullptr || value->kind == Kind::kNull))
      fail(node, cat('`', key.name, "` is missing"));
  }
}

std::string YamlReader::text(const YamlNode* node) const {
  if (node == nullptr) return "";
  if (node->kind == Kind::kList || node->kind == Kind::kMap) {
    fail(*node, subject(*node) + " must be text; quote it if it holds `: ` or starts with a bracket");
  }
  return node->scalar;
}

bool YamlReader::flag(const YamlNode* node, bool otherwise) const {
  if (node == nullptr) return otherwise;
  const std::string word = to_lower(node->scalar);
  if (is_one_of(word, {"true", "yes", "on"})) return true;
  if (is_one_of(word, {"false", "no", "off"})) return false;
  fail(*node, subject(*node) + " must be true or false");
}

double YamlReader::number(const YamlNode* node, double otherwise) const {
  if (node == nullptr) return otherwise;
  char* end = nullptr;
  const double number = std::strtod(node->scalar.c_str(), &end);
  if (node->scalar.empty() || *end != '\0' || !(number >= -1e15 && number <= 1e15)) {
    fail(*node, subject(*node) + " must be a number");
  }
  return number;
}

std::vector<std::string> YamlReader::texts(const YamlNode* node) const {
  std::vector<std::string> texts;
  for (const YamlNode& item : items(node)) {
    if (item.kind != Kind::kNull) texts.push_back(text(&item));
  }
  return texts;
}

std::span<const YamlNode> YamlReader::items(const YamlNode* node) {
  if (node == nullptr || node->kind == Kind::kNull) return {};
  return node->kind == Kind::kList ? std::span(node->children) : std::span(node, 1);
}

size_t YamlReader::choice(const YamlNode& node, std::span<const std::string_view> names) const {
  const auto found = std::find(names.begin(), names.end(), to_lower(text(&node)));
  if (found == names.end()) fail(node, cat('`', node.scalar, "` is not one of ", join(names, ", ")));
  return found - names.begin();
}

}  // namespace guard
