#include "store/secrets/mask.h"

#include "base/strings.h"
#include "store/redaction.h"

namespace guard::secrets {

void Mask::hide(Range range) {
  const std::string_view text = text_.substr(0, range.end);
  size_t begin = range.begin;
  for (size_t at = begin; (at = text.find_first_of("$`", at)) != std::string_view::npos;) {
    const size_t size = substitution_size(text.substr(at));
    if (size > 0) {
      hide_unless_variable({begin, at});
      substitutions_.insert(at + (text[at] == '`' ? 1 : 2));
      begin = at + size;
    }
    at += std::max<size_t>(size, 1);
  }
  hide_unless_variable({begin, range.end});
}

void Mask::hide_literal(Range range) {
  if (!range.empty()) std::fill_n(&is_hidden_[range.begin], range.end - range.begin, '\1');
}

void Mask::hide_unless_variable(Range range) {
  if (range.empty()) return;
  const std::string_view text = trim(text_.substr(range.begin, range.end - range.begin), "'\"\\\n");
  const std::string_view name = trim(text, "${}");
  if (text.starts_with("${{") || text.empty()) return;
  if (!text.starts_with('$') || !std::all_of(name.begin(), name.end(), is_name_byte)) return hide_literal(range);
  variables_.insert(name);
}

size_t Mask::next_visible(size_t at) const { return std::min(is_hidden_.find('\0', at), text_.size()); }

std::string Mask::redacted() const {
  std::string out;
  for (size_t at = 0; at < text_.size();) {
    const size_t secret = std::min(is_hidden_.find('\1', at), text_.size());
    out.append(text_.substr(at, secret - at)).append(secret < text_.size() ? kRedacted : "");
    at = next_visible(secret);
  }
  return out;
}

}  // namespace guard::secrets
