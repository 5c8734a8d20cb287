#include "store/secrets/quoted_text.h"

#include <cctype>

#include "base/strings.h"

namespace guard::secrets {
namespace {

constexpr std::string_view kSubstitution = "$(";
constexpr std::string_view kWordEnds = " \t\r\n;&|<>()";
constexpr size_t kMaxDepth = 16;

// The longest first.
constexpr std::string_view kQuotes[] = {R"('"'"')", R"('\'')", R"(\\\")", R"(\")", "\"", "'"};

}  // namespace

bool is_name_byte(char byte) {
  return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || byte == '-' || byte == '.';
}

size_t substitution_size(std::string_view text) {
  if (text.starts_with('`')) return text.find('`', 1) + 1;
  if (!text.starts_with(kSubstitution)) return 0;
  for (size_t at = 0, depth = 0; at < text.size() && depth < kMaxDepth; ++at) {
    if (text[at] == '(') ++depth;
    if (text[at] == ')' && --depth == 0) return at + 1;
  }
  return 0;
}

bool QuotedText::has_at(size_t at, std::string_view bytes) const { return at < size() && contains(bytes, text_[at]); }

size_t QuotedText::find(size_t at, std::string_view bytes) const {
  return std::min(text_.find_first_of(bytes, at), size());
}

size_t QuotedText::skip(size_t at, std::string_view bytes) const {
  return std::min(text_.find_first_not_of(bytes, at), size());
}

size_t QuotedText::skip_blanks(size_t at) const {
  for (; at < size(); ++at) {
    if (text_[at] == '\\' && has_at(at + 1, "\n")) {
      ++at;
    } else if (text_[at] != ' ' && text_[at] != '\t') {
      break;
    }
  }
  return std::min(at, size());
}

std::string_view QuotedText::quote_at(size_t at) const {
  if (!has_at(at, "'\"\\")) return {};
  for (const std::string_view quote : kQuotes) {
    if (from(at).starts_with(quote)) return quote;
  }
  return {};
}

const QuotedText::Opening* QuotedText::find_open(std::string_view quote) const {
  for (auto each = open_.rbegin(); each != open_.rend() && each->quote != kSubstitution; ++each) {
    if (each->quote == quote) return &*each;
  }
  return nullptr;
}

size_t QuotedText::pass(size_t at) {
  if (!has_at(at, "'\"\\$)\n<")) return at + 1;
  const std::string_view quote = quote_at(at);
  const auto open = [&](std::string_view opening) {
    if (depth() < kMaxDepth) open_.push_back({opening, at + opening.size()});
    return at + opening.size();
  };
  if (!quote.empty()) {
    const Opening* opening = find_open(quote);
    const bool is_apostrophe = quote == "'" && at > 0 && at + 1 < size() && is_name_byte(text_[at - 1]) &&
                               std::islower(static_cast<unsigned char>(text_[at + 1])) != 0;
    if (opening == nullptr && !is_apostrophe) return open(quote);
    if (opening != nullptr) open_.resize(opening - open_.data());
    return at + quote.size();
  }
  if (from(at).starts_with(kSubstitution) && find_open("'") == nullptr) return open(kSubstitution);
  if (text_[at] == ')' && depth() > 0 && open_.back().quote == kSubstitution) open_.pop_back();
  if (text_[at] == '\n') line_begin_ = at + 1;
  follows_heredoc_ |= from(at).starts_with("<<");
  return at + (text_[at] == '\\' && has_at(at + 1, "nt\n;\\") ? 2 : 1);
}

bool QuotedText::ends_word(size_t at) const { return at >= size() || has_at(at, kWordEnds); }

// A stray quote in a comment or a heredoc stays open, so one from an earlier line counts only at the end of a word.
bool QuotedText::closes(size_t at) const {
  const Opening* opening = find_open(quote_at(at));
  return opening != nullptr && (opening->end > line_begin_ || ends_word(at + opening->quote.size()));
}

size_t QuotedText::find_closing(size_t at, std::string_view quote) const {
  const bool expands = quote.ends_with('"');
  const bool has_escapes = expands || before(at).ends_with("$'");
  while ((at = find(at, expands ? "'\"\\$" : "'\"\\")) < size()) {
    const std::string_view found = quote_at(at);
    const Opening* outer = find_open(found);
    if (found == quote || (outer != nullptr && outer->end > line_begin_ && ends_word(at + found.size()))) break;
    // In Python and SQL, though not in the shell, single quotes go on after `\'`.
    const bool is_escape = text_[at] == '\\' && (has_escapes || !ends_word(at + 2));
    at += std::max({found.size(), substitution_size(from(at)), size_t{is_escape ? 2U : 1U}});
  }
  return std::min(at, size());
}

size_t QuotedText::end_of_bare(size_t at) const {
  while (!ends_word(at) && quote_at(at).empty()) {
    at += std::max(substitution_size(from(at)), size_t{text_[at] == '\\' ? 2U : 1U});
  }
  return std::min(at, size());
}

QuotedText::Value QuotedText::value_at(size_t at) const {
  // As in `'token='$x`. What follows that one piece is the quoted text again, which may be a command.
  const bool is_outside = closes(at);
  Value value{.end = at + (is_outside ? quote_at(at).size() : 0)};
  const auto goes_on = [&] {
    return value.end < size() && (is_name_byte(text_[value.end]) || has_at(value.end, "'\"\\$"));
  };
  if (is_outside && !goes_on()) return {.end = at};
  for (;;) {
    at = value.end + (from(value.end).starts_with("$'") ? 1 : 0);
    const std::string_view quote = quote_at(at);
    if (!is_outside && closes(at)) return value;
    const Range piece = {at + quote.size(), quote.empty() ? end_of_bare(at) : find_closing(at + quote.size(), quote)};
    if (quote.empty() && piece.empty()) return value;
    value.pieces.push_back(piece);
    value.end = piece.end + (from(piece.end).starts_with(quote) ? quote.size() : 0);
    if (is_outside || !goes_on()) return value;
  }
}

std::optional<size_t> QuotedText::end_of_quoted(size_t begin) const {
  if (depth() == 0 || open_.back().end != begin || open_.back().quote == kSubstitution) return std::nullopt;
  return find_closing(begin, open_.back().quote);
}

bool QuotedText::is_literal(Range piece) const {
  return depth() == 0 && !follows_heredoc_ && before(piece.begin).ends_with('\'');
}

size_t QuotedText::end_of_heredoc(size_t at, size_t begin) const {
  const size_t name = skip(at, "- \t'\"\\");
  const std::string_view delimiter = of({name, end_of_bare(name)});
  for (size_t line = begin; line < size(); line = find(line, "\n") + 1) {
    if (trim(of({line, find(line, "\n")}), " \t\r'\")") == delimiter) return line - 1;
  }
  return size();
}

Range QuotedText::indented_block(size_t at) const {
  const size_t own = skip(line_begin_, " \t-") - line_begin_;
  Range block{std::min(find(at, "\n") + 1, size()), 0};
  for (size_t line = block.begin; line < size(); line = find(line, "\n") + 1) {
    const size_t first = skip(line, " \t\r");
    if (has_at(first, "\n")) continue;
    if (first - line <= own) break;
    block.end = find(line, "\n");
  }
  return {skip(block.begin, " \t"), block.end};
}

}  // namespace guard::secrets
