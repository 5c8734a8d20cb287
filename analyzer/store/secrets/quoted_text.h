#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

namespace guard::secrets {

struct Range {
  [[nodiscard]] bool empty() const { return begin >= end; }

  size_t begin = 0;
  size_t end = 0;
};

bool is_name_byte(char byte);

// Of the command substitution that `text` starts with. Zero when there is none, or it is not closed.
size_t substitution_size(std::string_view text);

// Tells how far a value reaches, in text whose language is not known: a command, what it quotes, a script, a tool's
// output, or only the start of one. So there is no grammar to ask, and it follows the quoting that they all share.
class QuotedText {
 public:
  // One word. Its pieces lie between its quotes.
  struct Value {
    std::vector<Range> pieces;
    size_t end = 0;
  };

  explicit QuotedText(std::string_view text) : text_(text) {}

  [[nodiscard]] size_t size() const { return text_.size(); }
  [[nodiscard]] std::string_view from(size_t at) const { return text_.substr(std::min(at, size())); }
  [[nodiscard]] std::string_view before(size_t at) const { return text_.substr(0, at); }
  [[nodiscard]] std::string_view of(Range range) const { return before(range.end).substr(range.begin); }
  [[nodiscard]] bool has_at(size_t at, std::string_view bytes) const;
  [[nodiscard]] size_t find(size_t at, std::string_view bytes) const;
  [[nodiscard]] size_t skip(size_t at, std::string_view bytes) const;

  // Skips line continuations too.
  [[nodiscard]] size_t skip_blanks(size_t at) const;

  // Moves past the byte, quote or escape at `at`. The rest of this class answers for the place last reached.
  // A place that has been passed is not passed again.
  size_t step(size_t at) { return reached_ = at < reached_ ? reached_ : pass(at); }

  [[nodiscard]] size_t depth() const { return open_.size(); }
  [[nodiscard]] size_t line_begin() const { return line_begin_; }
  [[nodiscard]] bool starts_line(size_t at) const { return skip(line_begin_, " \t-") >= at; }

  // A quote of any depth of nesting, or empty.
  [[nodiscard]] std::string_view quote_at(size_t at) const;

  [[nodiscard]] Value value_at(size_t at) const;

  // The end of the quoted text that begins exactly here.
  [[nodiscard]] std::optional<size_t> end_of_quoted(size_t begin) const;

  // Whether no shell would expand this piece of a value.
  [[nodiscard]] bool is_literal(Range piece) const;

  // For the heredoc whose delimiter is at `at`, and whose body starts at `begin`.
  [[nodiscard]] size_t end_of_heredoc(size_t at, size_t begin) const;

  // The lines after this one that are indented more deeply.
  [[nodiscard]] Range indented_block(size_t at) const;

 private:
  struct Opening {
    std::string_view quote;  // or `$(`, inside which quoting starts afresh
    size_t end = 0;
  };

  size_t pass(size_t at);
  [[nodiscard]] const Opening* find_open(std::string_view quote) const;
  [[nodiscard]] bool ends_word(size_t at) const;
  [[nodiscard]] bool closes(size_t at) const;
  [[nodiscard]] size_t find_closing(size_t at, std::string_view quote) const;
  [[nodiscard]] size_t end_of_bare(size_t at) const;

  std::string_view text_;
  std::vector<Opening> open_;
  size_t reached_ = 0;
  size_t line_begin_ = 0;
  bool follows_heredoc_ = false;
};

}  // namespace guard::secrets
