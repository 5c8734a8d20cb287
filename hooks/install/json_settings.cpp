// JSON, with comments.

#include "base/error.h"
#include "hooks/install/settings_format.h"
#include "model/analysis.h"
#include "syntax/tree.h"

namespace guard {
namespace {

constexpr size_t kBudgetScale = 32;

// json-c gives no positions, so the text is parsed as a JavaScript expression, in parentheses.
class Document {
 public:
  explicit Document(std::string_view text)
      : source_(cat('(', text, "\n)")), tree_(Language::kJavaScript, source_, budget_) {}

  static size_t begin(const Node& node) { return node.begin - 1; }
  static size_t end(const Node& node) { return node.end - 1; }

  // The first thing that JavaScript has and JSON does not, or null.
  [[nodiscard]] const Node* find_fault() const {
    for (const Node& node : tree_.root().descendants()) {
      if (node.is_error() || node.kind == "'" || node.kind == "property_identifier") return &node;
      if (node.kind != "object" && node.kind != "array") continue;
      const std::vector<const Node*> elements = node.named_children();
      if (const Node* comma = elements.empty() ? nullptr : comma_after(node, *elements.back())) return comma;
    }
    return nullptr;
  }

  [[nodiscard]] bool has_comment() const {
    const std::span<const Node> nodes = tree_.root().descendants();
    return std::any_of(nodes.begin(), nodes.end(), [](const Node& node) { return node.kind == "comment"; });
  }

  // The root, then the member or item at each step of the address.
  [[nodiscard]] std::vector<const Node*> follow(const Address& address) const {
    std::vector<const Node*> trail = {tree_.root().first_named_child()->first_named_child()->first_named_child()};
    for (const std::string& step : address) {
      std::vector<const Node*> elements = value_of(*trail.back()).named_children();
      if (value_of(*trail.back()).kind == "array") {
        trail.push_back(elements.at(parse_integer(step).value_or(0)));
      } else {
        // Of two members with one key, the last counts.
        std::erase_if(elements, [&](const Node* member) { return key_of(*member) != step; });
        trail.push_back(elements.at(elements.size() - 1));
      }
    }
    return trail;
  }

  static const Node& value_of(const Node& element) {
    return element.kind == "pair" ? *element.child_in("value") : element;
  }

  static const Node* comma_after(const Node& container, const Node& element) {
    for (const Node& child : container.children()) {
      if (child.kind == "," && child.begin >= element.end) return &child;
    }
    return nullptr;
  }

 private:
  [[nodiscard]] std::string key_of(const Node& member) const {
    const Node& key = *member.child_in("key");
    return std::string(Json::parse(source_.substr(key.begin, key.end - key.begin)).text());
  }

  Budget budget_{kBudgetScale};
  std::string source_;
  Tree tree_;
};

// Where the white space before `offset` starts.
size_t before_space(std::string_view text, size_t offset) {
  return text.substr(0, offset).find_last_not_of(kWhitespace) + 1;
}

// The file's own step of indentation.
std::string_view indentation_unit(std::string_view text) {
  for (const std::string_view line : split(text, "\n")) {
    if (trim(line).starts_with('"') && !line.starts_with('"')) return indentation_at(line, 0);
  }
  return "  ";
}

// The one element of `addition` on lines of its own, each after a line break.
std::string lay_out(const Json& addition, std::string_view text, std::string_view indentation) {
  const std::string pretty = addition.dump_pretty();
  const std::vector<std::string_view> lines = split(pretty, "\n");
  std::string out;
  for (size_t i = 1; i + 1 < lines.size(); ++i) {
    const std::string_view nesting = indentation_at(lines[i], 0).substr(2);
    out += cat(newline_of(text), indentation, replace_all(nesting, "  ", indentation_unit(text)), trim(lines[i]));
  }
  return out;
}

Json read(std::string_view text, const std::string& file) {
  if (trim(text).empty()) return {};
  const auto fail = [&](const std::string& cause, size_t line) {
    throw Error(ErrorCode::kInvalidJson, cause, file, static_cast<int>(line));
  };
  const Document document(text);
  if (const Node* fault = document.find_fault()) {
    fail("not valid JSON", position_in(text, std::min(text.size(), size_t{std::max(fault->begin, 1U)} - 1)).line);
  }
  Json root;
  try {
    root = Json::parse(text);
  } catch (const Error& error) {
    fail(error.what(), 0);
  }
  if (!root.is_object()) fail("not a JSON object", 0);
  return root;
}

std::string add(std::string_view text, const Address& address, const Json& addition) {
  if (trim(text).empty()) return addition.dump_pretty() + '\n';
  const Document document(text);
  const Node& container = Document::value_of(*document.follow(address).back());
  const std::vector<const Node*> elements = container.named_children();
  const size_t opening = Document::begin(container);
  const size_t closing = Document::end(container) - 1;
  const bool is_on_one_line = !contains(text.substr(opening, closing - opening), '\n');
  const std::string_view outer = indentation_at(text, opening);

  std::string element;
  if (is_on_one_line && !elements.empty()) {
    element = addition.dump();
    element = element.substr(1, element.size() - 2);
  } else if (elements.empty()) {
    element = lay_out(addition, text, cat(outer, indentation_unit(text)));
    if (is_on_one_line) element += cat(newline_of(text), outer);
  } else {
    element = lay_out(addition, text, indentation_at(text, Document::begin(*elements.back())));
  }
  // It goes after any comment on the last element, and the comma goes before that comment.
  size_t at = before_space(text, closing);
  if (!is_on_one_line) at = std::min(text.find_first_of("\r\n", at), closing);
  std::string out = cat(text.substr(0, at), element, text.substr(at));
  return elements.empty() ? out : out.insert(Document::end(*elements.back()), ",");
}

std::string remove(std::string_view text, const Address& address) {
  const Document document(text);
  std::vector<const Node*> trail = document.follow(address);
  const auto container = [&]() -> const Node& { return Document::value_of(*trail[trail.size() - 2]); };
  const auto is_alone = [&] {
    return container().named_children().size() == 1 && container().child_of_kind("comment") == nullptr;
  };
  while (trail.size() > 2 && is_alone()) trail.pop_back();

  const Node& element = *trail.back();
  const std::vector<const Node*> elements = container().named_children();
  const Node* comma = Document::comma_after(container(), element);
  if (comma == nullptr && elements.size() > 1) comma = Document::comma_after(container(), **(elements.end() - 2));

  // The line break before it goes too, unless that ends a comment and more follows on this line.
  size_t begin = Document::begin(element);
  const size_t end = Document::end(element);
  const size_t next = text.find_first_not_of(" \t,", end);
  if (contains("\r\n", text[next]) || container().child_of_kind("comment") == nullptr) {
    begin = before_space(text, begin);
    if (const size_t line_end = text.find_first_of("\r\n", begin); line_end < Document::begin(element))
      begin = line_end;
  }
  std::string out = cat(text.substr(0, begin), text.substr(end));
  if (comma == nullptr) return out;
  const size_t at = Document::begin(*comma);
  return out.erase(at < begin ? at : at - (end - begin), 1);
}

}  // namespace

const SettingsFormat kJsonSettings = {read, add, remove};

bool has_json_comment(std::string_view text) { return Document(text).has_comment(); }

}  // namespace guard
