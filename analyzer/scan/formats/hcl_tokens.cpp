#include "scan/formats/hcl_tokens.h"

#include "base/error.h"
#include "base/strings.h"
#include "lower/escapes.h"
#include "scan/document.h"

namespace guard::scan {
namespace {

// What `<<-` does: takes off the indentation that all lines share.
Text dedented(const Text& body) {
  size_t shared = std::string_view::npos;
  for (const std::string_view line : split(body.view(), "\n")) shared = std::min(shared, line.find_first_not_of(" \t"));
  Text out;
  for (size_t at = 0; at < body.size();) {
    const Text line = line_at(body, at);
    out.append(line.substr(shared)).append("\n");
    at += line.size() + 1;
  }
  return out;
}

class Lexer {
 public:
  Lexer(const Text& source, Budget& budget) : source_(source), budget_(budget) {}

  std::optional<HclToken> next() {
    skip_blanks_and_comments();
    if (rest().empty()) return std::nullopt;
    if (rest().starts_with("<<")) return HclToken{heredoc(), true};
    if (rest().starts_with('"')) {
      ++at_;
      return HclToken{template_text(true), true};
    }
    const auto is_in_name = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '-'; };
    const std::string_view text = rest();
    const size_t length = std::max<size_t>(std::find_if_not(text.begin(), text.end(), is_in_name) - text.begin(), 1);
    at_ += length;
    return HclToken{Text(text.substr(0, length))};
  }

 private:
  [[nodiscard]] std::string_view rest() const { return source_.view().substr(std::min(at_, source_.size())); }

  [[noreturn]] static void fail(std::string_view what) {
    throw Error(ErrorCode::kUnreadableFile, cat("invalid HCL: ", what, " never ends"));
  }

  void skip_blanks_and_comments() {
    for (std::string_view text = rest(); !text.empty(); text = rest()) {
      if (text.starts_with("/*")) {
        const size_t end = text.find("*/", 2);
        if (end == std::string_view::npos) fail("a comment");
        at_ += end + 2;
      } else if (text.starts_with('#') || text.starts_with("//")) {
        at_ += std::min(text.find('\n'), text.size());
      } else if (contains(" \t", text[0])) {
        ++at_;
      } else {
        return;
      }
    }
  }

  // Up to the closing quote, or for a heredoc's body to the end.
  Text template_text(bool is_quoted) {
    const Budget::Level level(budget_);
    Text out;
    size_t copied = at_;
    const auto flush = [&] {
      const Text literal = source_.substr(copied, at_ - copied);
      out.append(is_quoted ? decode_escapes(literal) : literal);
    };
    while (!rest().empty() && !(is_quoted && contains("\"\n", rest()[0]))) {
      if (rest().starts_with("$${") || rest().starts_with("%%{")) {
        flush();
        copied = at_ + 1;
        at_ += 3;
      } else if (rest().starts_with("${") || rest().starts_with("%{")) {
        flush();
        const size_t begin = at_;
        skip_braces();
        // A directive such as `%{ if }` prints nothing itself.
        if (source_.view()[begin] == '$') out.append(Text(Hole::kUnknown, source_.origin(begin, at_)));
        copied = at_;
      } else {
        at_ += is_quoted && rest()[0] == '\\' ? 2 : 1;
      }
    }
    if (is_quoted && !rest().starts_with('"')) fail("a string");
    flush();
    ++at_;
    return out;
  }

  void skip_braces() {
    at_ += 2;
    for (int depth = 1; depth > 0;) {
      const std::optional<HclToken> token = next();
      if (!token) fail("an interpolation");
      depth += token->is("{") ? 1 : token->is("}") ? -1 : 0;
    }
  }

  Text heredoc() {
    const Text header = line_at(source_, at_);
    const std::string_view name = trim(header.view(), "<- \t");
    const size_t begin = at_ += header.size() + 1;
    for (std::string_view line; trim(line = rest().substr(0, rest().find('\n'))) != name; at_ += line.size() + 1) {
      if (rest().empty()) fail("a heredoc");
    }
    const Text body = source_.substr(begin, at_ - begin);
    budget_.spend_on_bytes(body.size());
    at_ += line_at(source_, at_).size();
    return Lexer(header.view().starts_with("<<-") ? dedented(body) : body, budget_).template_text(false);
  }

  const Text& source_;
  Budget& budget_;
  size_t at_ = 0;
};

}  // namespace

void for_each_hcl_token(const Text& source, Budget& budget, const std::function<void(HclToken)>& take) {
  Lexer lexer(source, budget);
  while (std::optional<HclToken> token = lexer.next()) take(std::move(*token));
}

}  // namespace guard::scan
