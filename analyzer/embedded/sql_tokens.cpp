#include "embedded/sql_tokens.h"

#include "base/strings.h"

namespace guard::embedded {
namespace {

using Kind = SqlToken::Kind;

bool is_word_byte(unsigned char byte) { return std::isalnum(byte) != 0 || byte >= 0x80 || byte == '_' || byte == '@'; }

class SqlReader {
 public:
  SqlReader(std::string_view text, std::string_view dialect)
      : text_(text),
        is_mysql_(is_one_of(dialect, {"mysql", "mariadb"})),
        is_postgres_(dialect.starts_with("postgres")),
        has_backslash_escapes_(is_mysql_ || is_one_of(dialect, {"clickhouse", "bigquery", "snowflake"})),
        has_bracketed_names_(is_one_of(dialect, {"sqlite", "mssql", "sqlserver"})) {}

  std::vector<SqlToken> read() && {
    while ((at_ = text_.find_first_not_of(kWhitespace, at_)) < text_.size()) {
      if (!read_separator() && !skip_comment() && !read_client_command() && !read_quoted()) read_word();
    }
    at_ = text_.size();
    add(Kind::kEnd, "", at_);
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }
  [[nodiscard]] size_t find(std::string_view part, size_t from) const {
    return std::min(text_.find(part, from), text_.size());
  }
  [[nodiscard]] std::string_view line() const { return trim(text_.substr(at_, find("\n", at_) - at_)); }
  [[nodiscard]] bool starts_statement() const { return tokens_.empty() || tokens_.back().kind >= Kind::kClientCommand; }
  [[nodiscard]] bool starts_line() const {
    const size_t before = at_ == 0 ? std::string_view::npos : text_.find_last_not_of(" \t", at_ - 1);
    return before == std::string_view::npos || text_[before] == '\n';
  }

  bool add(Kind kind, std::string text, size_t end, std::string_view inside = {}) {
    end = std::min(end, text_.size());
    tokens_.push_back({kind, std::move(text), static_cast<uint32_t>(at_), static_cast<uint32_t>(end), inside});
    at_ = end;
    return true;
  }

  bool read_separator() {
    if (starts_line() && is_one_of(line(), {"GO", "go", "Go", "/"})) return add(Kind::kEnd, "GO", at_ + line().size());
    if (!delimiter_.empty() && rest().starts_with(delimiter_)) return add(Kind::kEnd, "GO", at_ + delimiter_.size());
    if (text_[at_] != ';') return false;
    const size_t count = tokens_.size();
    const bool data_follows = count > 1 && tokens_[count - 1].text == "STDIN" && tokens_[count - 2].text == "FROM";
    return add(Kind::kEnd, ";", data_follows ? find("\n\\.", at_) + 3 : at_ + 1);
  }

  bool skip_comment() {
    const std::string_view ahead = rest();
    if (is_mysql_ && (ahead.starts_with("/*!") || ahead.starts_with("/*M!"))) {
      at_ = text_.find_first_not_of("0123456789", find("!", at_) + 1);
    } else if (ahead.starts_with("*/")) {
      at_ += 2;
    } else if (ahead.starts_with("/*")) {
      skip_block_comment();
    } else if ((is_mysql_ && ahead[0] == '#') ||
               (ahead.starts_with("--") && (!is_mysql_ || ahead.size() == 2 || contains(kWhitespace, ahead[2])))) {
      at_ = find("\n", at_);
    } else {
      return false;
    }
    return true;
  }

  void skip_block_comment() {
    at_ += 2;
    for (int depth = 1; depth > 0 && at_ < text_.size();) {
      const int change = rest().starts_with("*/") ? -1 : static_cast<int>(is_postgres_ && rest().starts_with("/*"));
      depth += change;
      at_ += change == 0 ? 1 : 2;
    }
  }

  bool read_client_command() {
    const bool has_backslash = text_[at_] == '\\';
    if (!has_backslash && !starts_statement()) return false;
    const size_t name_end = std::min(text_.find_first_of(" \t\r\n;", at_), text_.size());
    std::string name = to_upper(rest().starts_with("\\!") ? "\\!" : text_.substr(at_, name_end - at_));
    if (name == "\\G") return add(Kind::kEnd, ";", name_end);
    if (!has_backslash && !name.starts_with('.') && !is_one_of(name, {"SYSTEM", "SOURCE", "DELIMITER", "HOST", "!!"})) {
      return false;
    }
    const std::string_view argument = trim(line().substr(name.size()));
    if (name == "DELIMITER") delimiter_ = argument == ";" ? "" : argument;
    // After `\c shop;` and its like, SQL may follow on the same line.
    const bool is_cut_short = has_backslash && name != "\\!" && name != "\\ECHO" && contains(argument, ';');
    return add(Kind::kClientCommand, std::move(name), is_cut_short ? find(";", at_) : find("\n", at_), argument);
  }

  bool read_quoted() {
    const char quote = text_[at_];
    if (quote == '$') return read_dollar_quoted();
    if (quote == '[' && has_bracketed_names_) return add(Kind::kWord, "_", find("]", at_) + 1);
    if (!contains("'\"`", quote)) return false;
    bool has_escapes = has_backslash_escapes_ && quote != '`';
    if (!tokens_.empty() && tokens_.back().end == at_ && is_one_of(tokens_.back().text, {"E", "N"})) {
      has_escapes |= tokens_.back().text == "E";
      tokens_.pop_back();
    }
    size_t close = at_ + 1;
    for (; close < text_.size(); ++close) {
      const bool is_doubled = text_[close] == quote && close + 1 < text_.size() && text_[close + 1] == quote;
      if (is_doubled || (has_escapes && text_[close] == '\\')) {
        ++close;
      } else if (text_[close] == quote) {
        break;
      }
    }
    if (quote == '`' || (quote == '"' && !is_mysql_)) return add(Kind::kWord, "_", close + 1);
    return add(Kind::kString, "''", close + 1, text_.substr(at_ + 1, close - at_ - 1));
  }

  bool read_dollar_quoted() {
    size_t end = at_ + 1;
    while (end < text_.size() && is_word_byte(text_[end])) ++end;
    if (is_mysql_ || end == text_.size() || text_[end] != '$' || contains("0123456789", text_[at_ + 1])) return false;
    const std::string_view tag = text_.substr(at_, ++end - at_);
    const size_t close = find(tag, end);
    return add(Kind::kString, "''", close + tag.size(), text_.substr(end, close - end));
  }

  void read_word() {
    constexpr std::string_view kOperators = "<>=!|:";
    size_t end = at_ + 1;
    if (contains(kOperators, text_[at_])) {
      end = std::min(text_.find_first_not_of(kOperators, at_), text_.size());
    } else if (is_word_byte(text_[at_]) || text_[at_] == '$') {
      while (end < text_.size() && is_word_byte(text_[end])) ++end;
    }
    add(Kind::kWord, to_upper(text_.substr(at_, end - at_)), end);
  }

  std::string_view text_;
  bool is_mysql_;
  bool is_postgres_;
  bool has_backslash_escapes_;
  bool has_bracketed_names_;
  std::string_view delimiter_;
  size_t at_ = 0;
  std::vector<SqlToken> tokens_;
};

}  // namespace

std::vector<SqlToken> sql_tokens(std::string_view text, std::string_view dialect) {
  return SqlReader(text, dialect).read();
}

}  // namespace guard::embedded
