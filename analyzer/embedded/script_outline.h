#pragma once

#include <map>

#include "embedded/script_tokens.h"

namespace guard::embedded {

// The tokens of Ruby, Perl, PHP or awk, with the blocks, statements and functions that they form.
class ScriptOutline {
 public:
  using Words = std::initializer_list<std::string_view>;

  // Each member is the index of a token.
  struct Function {
    size_t name = 0;
    size_t body = 0;  // its parameters lie between the name and this
    size_t end = 0;
    bool is_nested = false;  // as in a class
  };

  ScriptOutline(std::string_view text, Language language);

  [[nodiscard]] size_t size() const { return tokens_.size(); }

  // Past the end, where a bracket that is never closed leads, it is the last token.
  const ScriptToken& operator[](size_t at) const { return tokens_[std::min(at, size() - 1)]; }
  [[nodiscard]] bool is(size_t at, Words words) const { return at < size() && tokens_[at].is(words); }
  [[nodiscard]] bool is_name(size_t at) const { return at < size() && tokens_[at].kind == ScriptToken::Kind::kName; }
  [[nodiscard]] bool touches_previous(size_t at) const {
    return at > 0 && at < size() && tokens_[at - 1].end == tokens_[at].begin;
  }

  // The bracket or `end` that closes the token; the token itself if it opens nothing.
  [[nodiscard]] size_t closer_of(size_t at) const { return at < size() ? closers_[at] : at; }

  // The first of these words that is outside brackets, or else where the statement or the brackets around it end.
  [[nodiscard]] size_t find_in_statement(size_t at, Words words) const;

  [[nodiscard]] bool starts_statement(size_t at) const;

  // After the statement that always ends the program, or else at the end of the text.
  [[nodiscard]] size_t end_of_program() const;

  // By the token that starts their definition. There are none where the brackets do not pair.
  std::map<size_t, Function> functions;

 private:
  void drop_line_ends();
  void pair_brackets();
  [[nodiscard]] bool opens_ruby_block(size_t at) const;
  void add_function(size_t at, bool is_nested);

  Language language_;
  std::vector<ScriptToken> tokens_;
  std::vector<uint32_t> closers_;
  bool is_balanced_ = true;
};

}  // namespace guard::embedded
