#include "base/yaml.h"

#include <yaml-cpp/anchor.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <sstream>

#include "base/strings.h"

namespace guard {
namespace {

using Kind = YamlNode::Kind;

constexpr size_t kMaxDepth = 100;
constexpr size_t kMaxAliasedBytes = 32 << 20;

size_t weight(const YamlNode& node) {
  size_t bytes = sizeof node + node.key.size() + node.scalar.size();
  for (const YamlNode& child : node.children) bytes += weight(child);
  return bytes;
}

// yaml-cpp's own tree is several times slower to build than this one, and leaves aliases unbounded.
class TreeBuilder : public YAML::EventHandler {
 public:
  void OnDocumentStart(const YAML::Mark& /*mark*/) override { anchors_.clear(); }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add(node_at(mark, Kind::kNull), anchor); }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) throw YAML::ParserException(mark, "an alias refers to the value that holds it");
    charge(found->second);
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

  void charge(const YamlNode& copied) {
    aliased_bytes_ += weight(copied);
    if (aliased_bytes_ > kMaxAliasedBytes) throw YAML::ParserException(mark_, "aliases expand to too much data");
  }

  void open(const YAML::Mark& mark, Kind kind, YAML::anchor_t anchor) {
    if (open_.size() == kMaxDepth) throw YAML::ParserException(mark, "nested too deeply");
    open_.push_back({.node = node_at(mark, kind), .anchor = anchor});
  }

  void close() {
    OpenNode closed = std::move(open_.back());
    open_.pop_back();
    for (YamlNode& entry : closed.merged) {
      if (closed.node.find(entry.key) == nullptr) closed.node.children.push_back(std::move(entry));
    }
    add(std::move(closed.node), closed.anchor);
  }

  void add(YamlNode node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      charge(node);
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
    for (const YamlNode& map : YamlReader::items(&node)) {
      parent.merged.insert(parent.merged.end(), map.children.begin(), map.children.end());
    }
  }

  std::vector<OpenNode> open_;
  std::map<YAML::anchor_t, YamlNode> anchors_;
  size_t aliased_bytes_ = 0;
  YAML::Mark mark_;
};

std::string subject(const YamlNode& node) { return node.key.empty() ? "this value" : cat('`', node.key, '`'); }

}  // namespace

const YamlNode* YamlNode::find(std::string_view name) const {
  if (kind != Kind::kMap) return nullptr;
  const auto found = std::find_if(children.begin(), children.end(), [&](auto& child) { return child.key == name; });
  return found == children.end() ? nullptr : &*found;
}

std::vector<YamlNode> parse_yaml_documents(std::string_view text, const std::string& file) {
  std::istringstream stream{std::string(text)};
  TreeBuilder builder;
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
      // On some stray punctuation yaml-cpp yields empty documents for ever, without reading on.
      if (builder.documents.size() > text.size()) throw YAML::ParserException({}, "unexpected character");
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

void YamlReader::check_keys(const YamlNode& node, std::span<const YamlKey> keys) const {
  if (node.kind != Kind::kMap && node.kind != Kind::kNull) fail(node, subject(node) + " must be a map of keys");
  for (const YamlNode& entry : node.children) {
    if (node.find(entry.key) != &entry) fail(entry, subject(entry) + " is given twice");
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
