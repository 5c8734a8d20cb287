#include "config/policy_text.h"

#include <set>

#include "base/strings.h"
#include "base/unicode.h"
#include "config/allowlist_setting.h"

namespace guard {
namespace {

std::string flattened(const YamlNode& node) {
  std::string text = cat(node.key, '\0', node.scalar, '\0');
  for (const YamlNode& child : node.children) text += cat('(', flattened(child), ')');
  return text;
}

std::vector<Entry> allowlist_in(const YamlNode& root, const std::string& file) {
  const YamlNode* list = root.find(kAllowlistKey);
  return list == nullptr ? std::vector<Entry>() : read_allowlist({file, ErrorCode::kInvalidConfig}, *list);
}

// What a file says, whatever its layout: each allowlist item as JSON, and each other key.
std::multiset<std::string> meaning_of(const YamlNode& root, const std::string& file) {
  std::multiset<std::string> meaning;
  for (const Entry& entry : allowlist_in(root, file)) meaning.insert(entry.value);
  for (const YamlNode& child : root.children) {
    if (child.key != kAllowlistKey) meaning.insert(flattened(child));
  }
  return meaning;
}

class Document {
 public:
  Document(const std::string& text, const std::string& file)
      : root(parse_yaml(text, file)),
        expected(meaning_of(root, file)),
        file_(file),
        mark_(text.substr(0, text.size() - without_bom(text).size())),
        line_end_(contains(text, "\r\n") ? "\r\n" : "\n") {
    for (std::string_view rest = without_bom(text); !rest.empty();) {
      const size_t length = std::min(rest.find('\n'), rest.size() - 1) + 1;
      lines.emplace_back(rest.substr(0, length));
      rest.remove_prefix(length);
    }
    // The parser's line numbers must be those of `lines`, which in UTF-16 or with CR alone they are not.
    if (contains(text, '\0') || (contains(text, '\r') && !contains(text, '\n'))) refuse();
  }

  [[nodiscard]] size_t indent_of(size_t index) const { return lines[index].find_first_not_of(' '); }
  [[nodiscard]] bool is_comment_or_blank(size_t index) const {
    return trim(lines[index]).empty() || trim(lines[index]).starts_with('#');
  }

  // One past the last line of the list item that starts on this one.
  [[nodiscard]] size_t end_of_item(size_t first) const {
    size_t end = first + 1;
    for (size_t at = end; at < lines.size(); ++at) {
      if (is_comment_or_blank(at)) continue;
      if (indent_of(at) <= indent_of(first)) break;
      end = at + 1;
    }
    return end;
  }

  void insert(size_t index, const std::vector<std::string>& added) {
    if (index > 0 && !lines[index - 1].ends_with('\n')) lines[index - 1] += line_end_;
    lines.insert(lines.begin() + index, join(added, line_end_) + line_end_);
  }

  // The parser does not say where an item ends, so each closing brace is tried.
  [[nodiscard]] std::string without_flow_item(const std::string& text, size_t offset) const {
    const size_t begin = mark_.size() + offset;
    for (size_t brace = text.find('}', begin); brace != std::string::npos; brace = text.find('}', brace + 1)) {
      const size_t next = std::min(text.find_first_not_of(' ', brace + 1), text.size());
      const bool has_comma = text[next] == ',';
      std::string edited =
          has_comma ? text.substr(0, begin) : text.substr(0, text.find_last_not_of(", ", begin - 1) + 1);
      edited += text.substr(has_comma ? std::min(text.find_first_not_of(' ', next + 1), text.size()) : brace + 1);
      if (is_as_expected(edited)) return edited;
    }
    refuse();
  }

  [[nodiscard]] std::string checked_text() const {
    std::string text = mark_ + join(lines, "");
    if (!is_as_expected(text)) refuse();
    return text;
  }

  [[noreturn]] void refuse() const {
    throw Error(ErrorCode::kInvalidConfig, "this edit cannot be made safely, so the file is unchanged; make it by hand",
                file_);
  }

  YamlNode root;
  std::multiset<std::string> expected;
  std::vector<std::string> lines;  // each with its line end

 private:
  [[nodiscard]] bool is_as_expected(const std::string& text) const try {
    return meaning_of(parse_yaml(text, file_), file_) == expected;
  } catch (const Error&) {
    // The fault is the edit's, and would point into text that the user never sees.
    return false;
  }

  std::string file_;
  std::string mark_;
  std::string line_end_;
};

std::vector<std::string> item_lines(const Json& item, size_t indent) {
  std::vector<std::string> lines;
  for (const auto& [key, value] : item.members()) {
    lines.push_back(cat(std::string(indent, ' '), lines.empty() ? "- " : "  ", key, ": ",
                        value.is_string() ? yaml_scalar(value.text()) : value.dump()));
  }
  return lines;
}

}  // namespace

std::string yaml_scalar(std::string_view text) {
  const std::string lower = to_lower(text);
  const bool is_plain = !text.empty() && lower[0] >= 'a' && lower[0] <= 'z' && text == trim(text, " :") &&
                        lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789 _-./:") == std::string::npos &&
                        !contains(text, ": ") && !is_one_of(lower, {"null", "true", "false", "yes", "no", "on", "off"});
  return is_plain ? std::string(text) : Json(text).dump();
}

std::string allowlist_section(const std::vector<Json>& items) {
  std::string text = items.empty() ? "" : cat(kAllowlistKey, ":\n");
  for (const Json& item : items) text += join(item_lines(item, 2), "\n") + '\n';
  return text;
}

std::string with_allowlist_item(const std::string& text, const std::string& file, const Json& item) {
  Document document(text, file);
  document.expected.insert(item.dump());
  const YamlNode* list = document.root.find(kAllowlistKey);
  if (list == nullptr) {
    document.insert(document.lines.size(), {cat(kAllowlistKey, ':')});
    document.insert(document.lines.size(), item_lines(item, 2));
    return document.checked_text();
  }
  std::string& key_line = document.lines.at(list->line - 1);
  const size_t bracket = key_line.substr(0, key_line.find('#')).find('[');
  if (list->children.empty()) {
    if (bracket != std::string::npos) key_line = replace_all(key_line, " []", "");
    document.insert(list->line, item_lines(item, 2));
  } else if (bracket != std::string::npos) {
    key_line.insert(bracket + 1, item.dump() + ", ");
  } else {
    const size_t last = list->children.back().line - 1;
    document.insert(document.end_of_item(last), item_lines(item, document.indent_of(last)));
  }
  return document.checked_text();
}

std::string without_allowlist_items(const std::string& text, const std::string& file, std::string_view name) {
  Document document(text, file);
  const std::vector<Entry> entries = allowlist_in(document.root, file);
  const YamlNode* list = document.root.find(kAllowlistKey);
  if (list != nullptr && without_bom(text).substr(list->offset).starts_with('[')) {
    std::string rest = text;
    for (size_t at = entries.size(); at-- > 0;) {
      if (entries[at].name != name) continue;
      document.expected.erase(document.expected.find(entries[at].value));
      rest = document.without_flow_item(rest, list->children[at].offset);
    }
    return rest;
  }
  for (const Entry& entry : entries) {
    if (entry.name != name) continue;
    document.expected.erase(entry.value);
    const size_t first = entry.line - 1;
    for (size_t at = document.end_of_item(first); at-- > first;) {
      if (!document.is_comment_or_blank(at)) document.lines[at].clear();
    }
  }
  return document.checked_text();
}

std::string with_extends(const std::string& text, const std::string& file, std::string_view path) {
  Document document(text, file);
  document.expected.insert(flattened({.key = "extends", .scalar = std::string(path)}));
  document.insert(document.lines.size(), {"extends: " + yaml_scalar(path)});
  return document.checked_text();
}

}  // namespace guard
