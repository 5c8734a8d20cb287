#include "embedded/script_tokens.h"

#include "base/strings.h"
#include "embedded/scanner.h"

namespace guard::embedded {
namespace {

using Kind = ScriptToken::Kind;

class ScriptReader : Scanner {
 public:
  ScriptReader(std::string_view text, Language language) : Scanner(text), language_(language) {}

  std::vector<ScriptToken> read() && {
    while (skip(" \t\r")) {
      if (!skip_comment() && !read_heredoc() && !read_quoted() && !read_name()) read_sign();
    }
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] bool is(Language language) const { return language_ == language; }

  // After a value, `/` divides; elsewhere it opens a pattern.
  [[nodiscard]] bool expects_value() const {
    if (tokens_.empty()) return true;
    const ScriptToken& last = tokens_.back();
    if (last.kind == Kind::kSign) return !is_one_of(last.text, {")", "]"}) && (last.text != "}" || is(Language::kAwk));
    const bool is_bare_word = last.kind == Kind::kName && std::isalpha(static_cast<unsigned char>(last.text[0])) != 0;
    return is_bare_word && last.end < at_ && byte_at(at_ + 1) != ' ';
  }

  bool add(Kind kind, std::string_view text, size_t end) {
    end = bounded(end);
    tokens_.push_back({kind, text, static_cast<uint32_t>(at_), static_cast<uint32_t>(end)});
    at_ = end;
    return true;
  }

  bool skip_comment() {
    const bool starts_line = at_ == 0 || text_[at_ - 1] == '\n';
    const bool has_c_comments = is(Language::kPhp) || is(Language::kJavaScript);
    if ((starts("#") && !is(Language::kJavaScript)) || (has_c_comments && starts("//"))) {
      at_ = find("\n", at_);
    } else if (has_c_comments && starts("/*")) {
      at_ = find("*/", at_) + 2;
    } else if (starts_line && starts("=") && is_name_byte(byte_at(at_ + 1))) {
      at_ = find("\n", find(is(Language::kRuby) ? "\n=end" : "\n=cut", at_) + 1);
    } else if (starts_line && (starts("__END__") || starts("__DATA__"))) {
      at_ = text_.size();
    } else {
      return false;
    }
    return true;
  }

  // The body becomes a token where its label stands, and is stepped over at the end of the line.
  bool read_heredoc() {
    if (!starts("<<") || is(Language::kAwk) || is(Language::kJavaScript) || has_endless_heredoc_) return false;
    size_t begin = at_ + 2;
    if (contains("<~-", byte_at(begin))) ++begin;
    const char quote = byte_at(begin);
    const size_t quotes = contains("'\"", quote) ? 1 : 0;
    const std::string_view label = between(begin + quotes, name_end(begin + quotes));
    const bool may_be_shift = begin + quotes == at_ + 2;
    if (label.empty() || (may_be_shift && std::isupper(static_cast<unsigned char>(label[0])) == 0)) return false;
    const size_t body = (resume_at_ > at_ ? resume_at_ : find("\n", at_)) + 1;
    for (size_t line = body; line < text_.size(); line = find("\n", line) + 1) {
      if (trim(between(line, find("\n", line)), " \t;),") != label) continue;
      resume_at_ = find("\n", line);
      return add(quote == '\'' ? Kind::kString : Kind::kTemplate, between(body, line),
                 begin + label.size() + 2 * quotes);
    }
    // It is a shift or an append after all. Looking for the end of each such one would take quadratic time.
    has_endless_heredoc_ = true;
    return false;
  }

  [[nodiscard]] size_t closing_of(size_t open, bool holds_code = false) const {
    constexpr std::string_view kOpeners = "([{<";
    const size_t pair = kOpeners.find(byte_at(open));
    const char closer = pair == std::string_view::npos ? byte_at(open) : ")]}>"[pair];
    int depth = 1;
    for (size_t at = open + 1; at < text_.size(); at += byte_at(at) == '\\' ? 2 : 1) {
      if (holds_code && text_[at] == '#' && byte_at(at + 1) == '{') {
        at = closing_of(at + 1);
        continue;
      }
      depth += text_[at] == closer ? -1 : static_cast<int>(text_[at] == text_[open]);
      if (depth == 0) return at;
    }
    return text_.size();
  }

  bool add_delimited(Kind kind, size_t open, bool has_second_part = false) {
    const size_t close = closing_of(open, is(Language::kRuby) && (kind == Kind::kTemplate || kind == Kind::kCommand));
    const size_t end = !has_second_part ? close : closing_of(byte_at(close) == byte_at(open) ? close : close + 1);
    return add(kind, between(open + 1, close), kind == Kind::kPattern ? name_end(end + 1) : end + 1);
  }

  bool read_quoted() {
    if (starts("\"")) return add_delimited(Kind::kTemplate, at_);
    if (starts("/") && !is(Language::kPhp) && expects_value() && !(is(Language::kPerl) && starts("//")))
      return add_delimited(Kind::kPattern, at_);
    if (is(Language::kAwk)) return false;
    if (starts("'") || starts("`")) return add_delimited(starts("'") ? Kind::kString : Kind::kCommand, at_);
    if (!is(Language::kPerl) && !is(Language::kRuby)) return false;
    const bool follows_block = between(at_ - 2, at_) == "} " && !contains(" =", byte_at(at_ + 1));
    if (is(Language::kPerl) && starts("<") && (expects_value() || follows_block) && byte_at(at_ + 1) != '\n')
      return add_delimited(Kind::kGlob, at_);

    const size_t open = name_end(at_ + 1);
    const bool is_symbol = is(Language::kRuby) && starts(":") && open > at_ + 1 && contains(" ([,&", byte_at(at_ - 1));
    if (is_symbol) return add(Kind::kString, between(at_ + 1, open), open);
    const bool follows_arrow = !tokens_.empty() && is_one_of(tokens_.back().text, {"->", "-"});
    if (!contains("([{</|!#'\"~@%:", byte_at(open)) || follows_arrow) return false;
    const std::string_view word = text_.substr(at_, open - at_);
    if (is(Language::kRuby) ? !word.starts_with('%') || !expects_value() : word.starts_with('%')) return false;
    if (is_one_of(word, {"q", "%q"})) return add_delimited(Kind::kString, open);
    if (is_one_of(word, {"qq", "%Q", "%"})) return add_delimited(Kind::kTemplate, open);
    if (is_one_of(word, {"qx", "%x"})) return add_delimited(Kind::kCommand, open);
    if (is_one_of(word, {"qw", "%w", "%W"})) return add_delimited(Kind::kWords, open);
    if (is_one_of(word, {"m", "qr", "%r"})) return add_delimited(Kind::kPattern, open);
    return is_one_of(word, {"s", "tr", "y"}) && add_delimited(Kind::kPattern, open, true);
  }

  bool read_name() {
    const bool has_sigil = contains("$@", text_[at_]);
    if (!has_sigil && !is_name_byte(text_[at_])) return false;
    size_t end = name_end(at_ + 1);
    // `$#`, `$'` and `$/` are variables.
    if (end == at_ + 1 && text_[at_] == '$' && contains("#'\"`/", byte_at(end))) ++end;
    while (byte_at(end) == ':' && byte_at(end + 1) == ':' && is_name_byte(byte_at(end + 2))) end = name_end(end + 2);
    if (is(Language::kRuby) && contains("?!", byte_at(end)) && byte_at(end + 1) != '=') ++end;
    return add(Kind::kName, text_.substr(at_, end - at_), end);
  }

  void read_sign() {
    const std::string_view pair = text_.substr(at_, 2);
    const bool is_pair = is_one_of(
        pair, {"=>", "->", "==", "=~", "!=", "||", "&&", "//", "??", "?.", "<=", ">=", "+=", ".=", "&.", "<<"});
    const std::string_view sign = pair.substr(0, is_pair ? 2 : 1);
    add(Kind::kSign, sign, sign == "\n" ? std::max(at_ + 1, resume_at_) : at_ + sign.size());
  }

  Language language_;
  bool has_endless_heredoc_ = false;
  size_t resume_at_ = 0;  // after the heredocs of the current line
  std::vector<ScriptToken> tokens_;
};

}  // namespace

std::vector<ScriptToken> script_tokens(std::string_view text, Language language) {
  return ScriptReader(text, language).read();
}

}  // namespace guard::embedded
