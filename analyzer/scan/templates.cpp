#include "scan/templates.h"

#include "base/strings.h"

namespace guard::scan {
namespace {

size_t name_length(std::string_view text) {
  const auto is_in_name = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  return std::find_if_not(text.begin(), text.end(), is_in_name) - text.begin();
}

// Of `NAME`, `NAME:-default` and the like.
std::string value_of(std::string_view expression, const Site& site) {
  const std::string_view name = expression.substr(0, name_length(expression));
  std::string_view operation = expression.substr(name.size());
  if (operation.starts_with(':')) operation.remove_prefix(1);
  const Text* value = site.variable(name);
  if (operation.empty()) return std::string(value == nullptr ? hole_text(Hole::kUnset) : value->view());
  const bool is_given = value != nullptr && value->view() != hole_text(Hole::kUnset);
  if (is_given && contains("-?", operation[0])) return value->str();
  const bool has_plain_default = operation[0] == '-' && !contains(operation, '$');
  return std::string(has_plain_default ? operation.substr(1) : hole_text(Hole::kUnknown));
}

void limit_growth(const Text& written, const Text& expanded) {
  if (expanded.size() > written.size() + kMaxCommandBytes) reach_limit("its variables expand to too much text");
}

}  // namespace

std::optional<std::string> unknown_value(std::string_view /*inside*/) { return std::string(hole_text(Hole::kUnknown)); }

Text replace_between(const Text& text, std::string_view open, std::string_view close, Budget& budget,
                     const Replacement& replacement) {
  const std::string_view written = text.view();
  Text out;
  size_t copied = 0;
  for (size_t at = 0; (at = written.find(open, at)) != std::string_view::npos;) {
    const size_t closing = written.find(close, at + open.size());
    if (closing == std::string_view::npos) break;
    const size_t begin = written.rfind(open, closing - open.size());  // the innermost
    at = closing + close.size();
    if (const auto value = replacement(trim(written.substr(begin + open.size(), closing - begin - open.size())))) {
      out.append(text.substr(copied, begin - copied)).append(*value, text.origin(begin, at));
      copied = at;
    }
    limit_growth(text, out);
  }
  budget.spend_on_bytes(out.size());
  return out.append(text.substr(copied));
}

Text interpolate(const Text& text, const Site& site, Budget& budget) {
  const std::string_view written = text.view();
  Text out;
  size_t copied = 0;
  for (size_t at = 0; (at = written.find('$', copied)) != std::string_view::npos;) {
    const std::string_view rest = written.substr(at + 1);
    const bool is_braced = rest.starts_with('{');
    const size_t length = is_braced ? rest.find('}') : name_length(rest);
    if (length == std::string_view::npos) break;
    out.append(text.substr(copied, at - copied));
    copied = at + 1 + length + (is_braced || rest.starts_with('$') ? 1 : 0);
    out.append(length == 0 ? "$" : value_of(rest.substr(0, length).substr(is_braced ? 1 : 0), site),
               text.origin(at, copied));
    limit_growth(text, out);
  }
  budget.spend_on_bytes(out.size());
  return out.append(text.substr(copied));
}

}  // namespace guard::scan
