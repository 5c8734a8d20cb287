#include "shell/string_operators.h"

#include "base/strings.h"
#include "base/unicode.h"

namespace guard::shell {
namespace {

// A wildcard is tried at every offset, so it is not tried on long text.
constexpr size_t kMaxMatchedBytes = 1024;

// An unknown name counts as one character that nothing but a wildcard matches; other unknown text defeats matching.
bool can_match(const Text& text, const Text& pattern) {
  return pattern.is_known() && has_only_name_holes(text.view()) && text.size() <= kMaxMatchedBytes;
}

Text unknown_like(const Text& text) {
  const bool may_be_empty = text.is_only(Hole::kUnset);
  return Text(may_be_empty ? Hole::kUnset : Hole::kUnknown, text.origin(0, text.size()));
}

bool is_boundary(std::string_view text, size_t at) { return at == text.size() || !is_continuation_byte(text[at]); }

// The length of the shortest or longest match at the start or the end of the text.
std::optional<size_t> match_affix(std::string_view text, std::string_view pattern, bool at_end, bool longest,
                                  Budget& budget) {
  const bool is_literal = !has_wildcard(pattern) && !contains(pattern, '\\');
  if (is_literal) {
    return (at_end ? text.ends_with(pattern) : text.starts_with(pattern)) ? std::optional(pattern.size())
                                                                          : std::nullopt;
  }
  for (size_t i = 0; i <= text.size(); ++i) {
    const size_t size = longest ? text.size() - i : i;
    const size_t begin = at_end ? text.size() - size : 0;
    budget.spend_on_bytes(size);
    if (is_boundary(text, at_end ? begin : size) && glob_matches(pattern, text.substr(begin, size))) return size;
  }
  return std::nullopt;
}

}  // namespace

Text remove_affix(const Text& text, std::string_view operation, const Text& pattern, Budget& budget) {
  const bool at_end = operation.front() == '%';
  if (!can_match(text, pattern)) {
    // What a search found stays below its start point when an ending is cut off.
    const bool keeps_start = at_end && pattern.is_known() && !contains(pattern.view(), '/') &&
                             !pattern.view().starts_with('*') && text.view().ends_with(hole_text(Hole::kEntry));
    return keeps_start ? text : unknown_like(text);
  }
  const size_t size = match_affix(text.view(), pattern.view(), at_end, operation.size() == 2, budget).value_or(0);
  return at_end ? text.substr(0, text.size() - size) : text.substr(size);
}

Text replace_pattern(const Text& text, std::string_view operation, const Text& pattern, const Text& replacement,
                     Budget& budget) {
  if (!can_match(text, pattern) || contains(replacement.view(), '&')) return unknown_like(text);
  if (operation == "/#" || operation == "/%") {
    const std::optional<size_t> size = match_affix(text.view(), pattern.view(), operation == "/%", true, budget);
    if (!size) return text;
    return operation == "/#" ? Text(replacement).append(text.substr(*size))
                             : text.substr(0, text.size() - *size).append(replacement);
  }
  if (has_wildcard(pattern.view()) && text.size() > kMaxMatchedBytes / 8) return unknown_like(text);
  Text out;
  size_t copied = 0;
  for (size_t at = 0; at < text.size() && (copied == 0 || operation == "//");) {
    const bool can_start = is_boundary(text.view(), at);
    const size_t size =
        can_start ? match_affix(text.view().substr(at), pattern.view(), false, true, budget).value_or(0) : 0;
    if (size > 0) {
      budget.spend_on_bytes(replacement.size());
      out.append(text.substr(copied, at - copied)).append(replacement);
      copied = at + size;
    }
    at += std::max<size_t>(size, 1);
  }
  return out.append(text.substr(copied));
}

Text change_case(const Text& text, std::string_view operation) {
  const std::string_view head = text.view().substr(0, operation.size() == 2 ? text.size() : 1);
  return Text(operation.front() == '^' ? to_upper(head) : to_lower(head), text.origin(0, head.size()))
      .append(text.substr(head.size()));
}

std::optional<Slice> read_slice(std::string_view bounds, size_t size) {
  const auto number = [](std::string_view digits) {
    digits = trim(digits, " ()");
    return digits.empty() ? 0 : digits.size() > 9 ? std::nullopt : parse_integer(digits);
  };
  const auto total = static_cast<long long>(size);
  const size_t colon = bounds.find(':');
  const std::optional<long long> offset = number(bounds.substr(0, colon));
  const std::optional<long long> length = colon == std::string_view::npos ? total : number(bounds.substr(colon + 1));
  if (!offset || !length) return std::nullopt;
  const long long begin = *offset < -total ? total : std::min(*offset < 0 ? total + *offset : *offset, total);
  const long long end = std::clamp(*length < 0 ? total + *length : begin + *length, begin, total);
  return Slice{static_cast<size_t>(begin), static_cast<size_t>(end - begin)};
}

}  // namespace guard::shell
