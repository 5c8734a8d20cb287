#include "scan/scalars.h"

#include "base/strings.h"
#include "base/unicode.h"
#include "lower/escapes.h"
#include "syntax/tree.h"

namespace guard::scan {
namespace {

using Kind = YamlNode::Kind;

// A node's offset is that of its anchor or tag, when it has one.
size_t skip_properties(std::string_view source, size_t at) {
  while (at < source.size() && contains("&!#", source[at])) {
    at = source.find_first_not_of(kWhitespace, source.find_first_of(source[at] == '#' ? "\n" : kWhitespace, at));
  }
  return std::min(at, source.size());
}

// Of the escape at the start of `rest`, in the source.
size_t escape_length(std::string_view rest) {
  if (glob_matches("u[dD][89abAB]??\\\\u", rest.substr(1, 7))) return 12;  // a surrogate pair
  return rest.starts_with("\\x") ? 4 : rest.starts_with("\\u") ? 6 : rest.starts_with("\\U") ? 10 : 2;
}

size_t first_character_length(std::string_view text) {
  size_t length = 1;
  while (length < text.size() && count_characters(text.substr(length, 1)) == 0) ++length;
  return length;
}

// Walks the decoded value and its source side by side. The parser has done the decoding; this only finds the places.
Text align(const Text& source, size_t at, char quote, std::string_view value) {
  const std::string_view written = source.view();
  Text text;
  const auto take = [&](size_t decoded, size_t length) {
    text.append(value.substr(0, decoded), source.origin(at, at + length));
    value.remove_prefix(decoded);
    at += length;
  };
  while (!value.empty() && at < written.size()) {
    if (quote == '"' && written.substr(at).starts_with("\\\n")) {
      at = std::min(written.find_first_not_of(" \t", at + 2), written.size());
    } else if (quote == '"' && written[at] == '\\') {
      take(first_character_length(value), escape_length(written.substr(at)));
    } else if (written[at] == value[0] || (written[at] == '\n' && value[0] == ' ')) {
      take(1, quote == '\'' && value[0] == quote ? 2 : 1);
    } else if (contains(kWhitespace, written[at])) {
      ++at;
    } else {
      take(1, 0);
    }
  }
  return text.append(value);
}

std::string json_string(std::string_view wrapped, const Node& node) {
  return std::string(Json::parse(wrapped.substr(node.begin, node.end - node.begin)).text());
}

YamlNode json_value(std::string_view wrapped, const Node& node) {
  YamlNode value{.offset = node.begin - size_t{1}};
  if (node.kind == "string") {
    value.kind = Kind::kScalar;
    value.scalar = json_string(wrapped, node);
  } else if (node.kind == "array" || node.kind == "object") {
    value.kind = node.kind == "array" ? Kind::kList : Kind::kMap;
    for (const Node* child : node.named_children()) value.children.push_back(json_value(wrapped, *child));
  } else if (node.kind == "pair" && !node.has_error) {
    value = json_value(wrapped, *node.child_in("value"));
    value.key = json_string(wrapped, *node.child_in("key"));
  }
  return value;
}

}  // namespace

const YamlNode& member(const YamlNode& map, std::string_view name) {
  static const YamlNode absent;
  const YamlNode* found = map.find(name);
  return found == nullptr ? absent : *found;
}

Text scalar_text(const Text& source, const YamlNode& node) {
  const std::string_view written = source.view();
  size_t at = skip_properties(written, node.offset);
  if (node.kind != Kind::kScalar || at == written.size()) return {};
  const char style = written[at];
  if (contains("|>", style)) at = std::min(written.find('\n', at), written.size()) + 1;
  if (contains("\"'", style)) ++at;
  // An escape can spell what the file itself was cleared of, such as a hole.
  const bool needs_clearing = has_hole(node.scalar) || contains(node.scalar, '\0');
  return align(source, at, style, needs_clearing ? Text::of_source(node.scalar, 0).view() : node.scalar);
}

Text command_text(const Text& source, const YamlNode& node) {
  if (node.kind != Kind::kList) return scalar_text(source, node);
  Text command;
  for (const YamlNode& word : node.children) command.append(quoted_for_shell(scalar_text(source, word))).append(" ");
  return command;
}

YamlNode parse_json_with_offsets(std::string_view text) {
  limit_brackets(text, "");
  Json::parse(text);
  // json-c keeps no positions. The JavaScript grammar does, and in parentheses JSON is an expression.
  const std::string wrapped = cat('(', text, "\n)");
  Budget budget;
  const Tree tree(Language::kJavaScript, wrapped, budget);
  if (tree.root().has_error) throw Error(ErrorCode::kInvalidJson, "invalid JSON");
  for (const Node& node : tree.root().descendants()) {
    if (node.kind == "array" || node.kind == "object") return json_value(wrapped, node);
  }
  return {};
}

}  // namespace guard::scan
