#include "base/yaml.h"
#include "hooks/install/settings_format.h"

namespace guard {
namespace {

using Kind = YamlNode::Kind;

Json to_json(const YamlNode& node) {
  if (node.kind == Kind::kNull) return {};
  if (node.kind == Kind::kScalar) return node.scalar;
  Json json = node.kind == Kind::kMap ? Json::object() : Json::array();
  for (const YamlNode& child : node.children) {
    node.kind == Kind::kMap ? json.set(child.key, to_json(child)) : json.push(to_json(child));
  }
  return json;
}

// The root, then the node at each step of the address.
std::vector<const YamlNode*> follow(const YamlNode& root, const Address& address) {
  std::vector<const YamlNode*> trail = {&root};
  for (const std::string& step : address) {
    const YamlNode& parent = *trail.back();
    trail.push_back(parent.kind == Kind::kList ? &parent.children.at(parse_integer(step).value_or(0))
                                               : parent.find(step));
  }
  return trail;
}

// Written in brackets or braces, rather than by indentation.
bool is_flow(std::string_view text, const YamlNode& node) {
  return node.kind != Kind::kNull && node.offset < text.size() && contains("[{", text[node.offset]);
}

size_t next_line(std::string_view text, size_t offset) {
  const size_t end = text.find('\n', offset);
  return end == std::string_view::npos ? text.size() : end + 1;
}

size_t start_of_line(std::string_view text, int line) {
  size_t offset = 0;
  while (--line > 0) offset = next_line(text, offset);
  return offset;
}

// Keys go on lines of their own; a list's item is JSON, which YAML reads too.
std::string as_block(const Json& addition, const std::string& indentation, std::string_view newline) {
  if (addition.is_array()) return cat(indentation, "- ", addition.items().front().dump(), newline);
  const auto [key, value] = addition.members().front();
  return cat(indentation, key, ':', newline, as_block(value, indentation + "  ", newline));
}

Json read(std::string_view text, const std::string& file) { return to_json(parse_yaml(text, file)); }

std::string add(std::string_view text, const Address& address, const Json& addition) {
  const YamlNode root = parse_yaml(text, "");
  const YamlNode& node = *follow(root, address).back();
  std::string out(text);
  if (is_flow(text, node)) {
    const std::string json = addition.dump();
    return out.insert(node.offset + 1, json.substr(1, json.size() - 2) + (node.children.empty() ? "" : ", "));
  }
  const std::string_view newline = newline_of(text);
  if (!out.empty() && !out.ends_with('\n')) out += newline;
  const size_t key_line = start_of_line(out, node.line);
  const std::string indentation = node.children.empty()
                                      ? cat(indentation_at(out, key_line), address.empty() ? "" : "  ")
                                      : std::string(indentation_at(out, start_of_line(out, node.children[0].line)));
  if (address.empty()) return out + as_block(addition, indentation, newline);

  out.insert(next_line(out, key_line), as_block(addition, indentation, newline));
  if (node.kind != Kind::kNull) return out;
  // A `null` or `~` after the key makes way.
  const size_t value = out.find(':', key_line) + 1;
  const std::string_view rest = std::string_view(out).substr(value, out.find_first_of("#\r\n", value) - value);
  return out.erase(value, rest.find_last_not_of(' ') + 1);
}

// An item of guard's, which is a map, with one of the commas beside it.
std::string remove_from_flow(std::string_view text, const YamlNode& list, const YamlNode& item) {
  if (&item != &list.children.back()) return cat(text.substr(0, item.offset), text.substr((&item + 1)->offset));
  size_t end = item.offset;
  std::vector<const YamlNode*> open;
  for (const YamlNode* last = &item; !last->children.empty(); last = &last->children.back()) {
    open.push_back(last);
    end = last->children.back().offset;
  }
  for (; !open.empty(); open.pop_back()) end = text.find(open.back()->kind == Kind::kMap ? '}' : ']', end) + 1;
  return cat(text.substr(0, list.children.size() > 1 ? text.rfind(',', item.offset) : item.offset), text.substr(end));
}

// The node's own lines. Comments among them stay.
std::string remove_block(std::string_view text, const YamlNode& node) {
  const size_t begin = start_of_line(text, node.line);
  const size_t depth = indentation_at(text, begin).size();
  std::string out(text.substr(0, begin));
  size_t at = next_line(text, begin);
  for (; at < text.size(); at = next_line(text, at)) {
    const std::string_view line = text.substr(at, next_line(text, at) - at);
    const size_t indentation = indentation_at(line, 0).size();
    // A list may be written at the depth of its key.
    const bool is_own_item = node.kind == Kind::kList && indentation == depth && trim(line).starts_with('-');
    if (trim(line).empty() || trim(line).starts_with('#')) {
      out += line;
    } else if (indentation <= depth && !is_own_item) {
      break;
    }
  }
  return cat(out, text.substr(at));
}

std::string remove(std::string_view text, const Address& address) {
  const YamlNode root = parse_yaml(text, "");
  const std::vector<const YamlNode*> trail = follow(root, address);
  size_t depth = address.size();
  while (depth > 1 && trail[depth - 1]->children.size() == 1) --depth;
  if (!is_flow(text, *trail[depth - 1])) return remove_block(text, *trail[depth]);
  return remove_from_flow(text, *trail[address.size() - 1], *trail.back());
}

}  // namespace

const SettingsFormat kYamlSettings = {read, add, remove};

}  // namespace guard
