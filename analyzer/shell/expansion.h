#pragma once

#include <string>
#include <vector>

#include "model/analysis.h"
#include "shell/braces.h"
#include "shell/choices.h"

namespace guard::shell {

class Interpreter;

// One pass over a command's words, under one choice of each value that is in doubt. A variable keeps the value that
// was chosen for it in `state`, so a test on it narrows what follows.
class Expansion {
 public:
  Expansion(Interpreter& shell, const State& state, Choices& choices) : state(state), choices(choices), shell_(shell) {}

  // Braces, tilde, parameters, substitutions, word splitting and quote removal.
  void add_words(const Node& word, std::vector<Word>& words);

  // Without braces or splitting, as in an assignment. A null node is empty.
  Text text_of(const Node* word);

  // The same with whatever was quoted escaped, for matching.
  Text pattern_of(const Node* word);

  Text heredoc_text(const Node& redirect);

  // Runs the substitutions in an arithmetic expression, forgets the variables that it may assign, and gives its text.
  std::string evaluate_arithmetic(const Node& node);
  void forget_assigned(std::string_view expression);

  const Value& read(std::string_view name);
  std::string read_cwd();

  Text field_separators();

  // What an expanded subscript stands for. That of an indexed array is arithmetic.
  Text key_of(const Text& subscript, bool is_associative);

  // The value of arithmetic that is only a number, or the name of a variable that holds one.
  std::optional<long long> number_of(std::string_view term);

  State state;
  Choices& choices;
  bool has_exited = false;  // as `${x:?}` makes the shell do
  bool has_guessed = false;
  bool follows_failure = false;
  std::optional<Outcome> last_substitution;
  std::vector<std::string_view> names_read;                  // the store keeps their text
  std::vector<std::pair<const Node*, std::string>> readers;  // each `>(...)` and its path, to run after the command

 private:
  struct Piece {
    enum class Kind { kLiteral, kQuoted, kExpanded, kBreak };
    Text text;
    Kind kind;
  };
  using Pieces = std::vector<Piece>;

  // expansion.cpp
  Pieces pieces_of(const Node* word);
  static Text joined(const Pieces& pieces);
  void add_parts(const WordParts& parts, Pieces& pieces);
  void add_unquoted(const Text& text, bool may_have_tilde, bool is_last, Pieces& pieces);
  void add_node(const Node& node, bool is_quoted, Pieces& pieces);
  void add_string(const Source& source, const Node& string, std::string_view escapable, Pieces& pieces);
  void add_process_substitution(const Node& node, Pieces& pieces);
  void split_fields(Pieces pieces, Span span, std::vector<Word>& words);
  Text home_of(std::string_view user, Span from);

  // parameters.cpp
  void add_parameter(const Node& node, bool is_quoted, Pieces& pieces);
  void add_elements(const std::vector<Text>& elements, std::string_view joiner, bool is_quoted, Pieces& pieces);
  std::vector<Text> look_up(std::string_view name, const Node* subscript, Span from, std::string_view& joiner);
  bool takes_operand(std::string_view name, std::string_view operation, std::vector<Text>& elements);
  void add_operand(const Node* operand, bool is_quoted, Pieces& pieces);
  void transform(const Node& node, std::string_view operation, bool is_list, std::vector<Text>& elements);

  Interpreter& shell_;
  bool has_list_ = false;  // the string being expanded holds "$@" or its like
};

// Removes the backslashes before `escapable` characters, and line continuations.
Text unescape(const Text& text, std::string_view escapable);

}  // namespace guard::shell
