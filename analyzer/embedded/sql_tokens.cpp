#include "embedded/sql_tokens.h"

#include "base/strings.h"
#include "embedded/scanner.h"

namespace guard::embedded {
namespace {

using Kind = SqlToken::Kind;

class SqlReader : Scanner {
 public:
  SqlReader(std::string_view text, std::string_view dialect)
      : Scanner(text),
        is_mysql_(is_one_of(dialect, {"mysql", "mariadb"})),
        is_postgres_(dialect.starts_with("postgres")),
        has_backslash_escapes_(is_mysql_ || is_one_of(dialect, {"clickhouse", "bigquery", "snowflake"})),
        has_bracketed_names_(is_one_of(dialect, {"sqlite", "mssql", "sqlserver"})) {}

  std::vector<SqlToken> read() && {
    while (skip(kWhitespace)) {
      if (!read_separator() && !skip_comment() && !read_client_command() && !read_quoted()) read_word();
    }
    add(Kind::kEnd, "", at_);
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] size_t word_end(size_t at) const {
    while (is_name_byte(byte_at(at)) || byte_at(at) == '@') ++at;
    return at;
  }
  [[nodiscard]] std::string_view line() const { return trim(between(at_, find("\n", at_))); }
  [[nodiscard]] bool starts_statement() const { return tokens_.empty() || tokens_.back().kind >= Kind::kClientCommand; }
  [[nodiscard]] bool starts_line() const {
    const size_t before = at_ == 0 ? std::string_view::npos : text_.find_last_not_of(" \t", at_ - 1);
    return before == std::string_view::npos || text_[before] == '\n';
  }

  bool add(Kind kind, std::string text, size_t end, std::string_view inside = {}) {
    end = bounded(end);
    tokens_.push_back({kind, std::move(text), static_cast<uint32_t>(at_), static_cast<uint32_t>(end), inside});
    at_ = end;
    return true;
  }

  bool read_separator() {
    if (starts_line() && is_one_of(line(), {"GO", "go", "Go", "/"})) return add(Kind::kEnd, "GO", at_ + line().size());
    if (!delimiter_.empty() && starts(delimiter_)) return add(Kind::kEnd, "GO", at_ + delimiter_.size());
    if (text_[at_] != ';') return false;
    const size_t count = tokens_.size();
    const bool data_follows = count > 1 && tokens_[count - 1].text == "STDIN" && tokens_[count - 2].text == "FROM";
    return add(Kind::kEnd, ";", data_follows ? find("\n\\.", at_) + 3 : at_ + 1);
  }

  bool skip_comment() {
    if (is_mysql_ && (starts("/*!") || starts("/*M!"))) {
      at_ = after("0123456789", find("!", at_) + 1);
    } else if (starts("*/")) {
      at_ += 2;
    } else if (starts("/*")) {
      skip_block_comment();
    } else if ((is_mysql_ && starts("#")) ||
               (starts("--") && (!is_mysql_ || contains(kWhitespace, byte_at(at_ + 2))))) {
      at_ = find("\n", at_);
    } else {
      return false;
    }
    return true;
  }

  void skip_block_comment() {
    at_ += 2;
    for (int depth = 1; depth > 0 && at_ < text_.size();) {
      const int change = starts("*/") ? -1 : static_cast<int>(is_postgres_ && starts("/*"));
      depth += change;
      at_ += change == 0 ? 1 : 2;
    }
  }

  bool read_client_command() {
    const bool has_backslash = text_[at_] == '\\';
    if (!has_backslash && !starts_statement()) return false;
    const size_t first_end = bounded(text_.find_first_of(" \t\r\n;", at_));
    std::string name = to_upper(starts("\\!") ? "\\!" : between(at_, first_end));
    if (name == "\\G") return add(Kind::kEnd, ";", first_end);
    if (!has_backslash && !name.starts_with('.') && !is_one_of(name, {"SYSTEM", "SOURCE", "DELIMITER", "HOST", "!!"})) {
      return false;
    }
    // After `\c shop;` and its like, SQL may follow on the same line.
    const bool takes_line = !has_backslash || name == "\\!" || name == "\\ECHO";
    const size_t end = bounded(text_.find_first_of(takes_line ? "\n" : "\n;", at_));
    const std::string_view argument = trim(between(at_ + name.size(), end));
    if (name == "DELIMITER") delimiter_ = argument == ";" ? "" : argument;
    return add(Kind::kClientCommand, std::move(name), end, argument);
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
      const bool is_doubled = text_[close] == quote && byte_at(close + 1) == quote;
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
    size_t end = word_end(at_ + 1);
    if (is_mysql_ || byte_at(end) != '$' || contains("0123456789", text_[at_ + 1])) return false;
    const std::string_view tag = text_.substr(at_, ++end - at_);
    const size_t close = find(tag, end);
    return add(Kind::kString, "''", close + tag.size(), text_.substr(end, close - end));
  }

  void read_word() {
    constexpr std::string_view kOperators = "<>=!|:";
    size_t end = at_ + 1;
    if (contains(kOperators, text_[at_])) {
      end = after(kOperators, at_);
    } else if (is_name_byte(text_[at_]) || contains("@$", text_[at_])) {
      end = word_end(end);
    }
    add(Kind::kWord, to_upper(text_.substr(at_, end - at_)), end);
  }

  bool is_mysql_;
  bool is_postgres_;
  bool has_backslash_escapes_;
  bool has_bracketed_names_;
  std::string_view delimiter_;
  std::vector<SqlToken> tokens_;
};

}  // namespace

std::vector<SqlToken> sql_tokens(std::string_view text, std::string_view dialect) {
  return SqlReader(text, dialect).read();
}

}  // namespace guard::embedded
