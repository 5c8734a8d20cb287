// The start of a word, where bash tells reserved words, assignments and descriptors from text.
#ifndef GUARD_BASH_WORD_H
#define GUARD_BASH_WORD_H

#include "cursor.h"
#include "lookahead.h"
#include "text.h"
#include "tokens.h"

enum { MAX_KEYWORD_LENGTH = 8 };

// A word's first characters, zero-padded; one more than a keyword has, so longer words never match.
typedef struct {
  char text[MAX_KEYWORD_LENGTH + 1];
  size_t length;
} Spelling;

static const char KEYWORDS[][MAX_KEYWORD_LENGTH + 1] = {
    [THEN] = "then",
    [ELIF] = "elif",
    [ELSE] = "else",
    [FI] = "fi",
    [DO] = "do",
    [DONE] = "done",
    [ESAC] = "esac",
    [CLOSE_BRACE] = "}",
    [IN] = "in",
    [TEST_END] = "]]",
    [IF] = "if",
    [FOR] = "for",
    [SELECT] = "select",
    [WHILE] = "while",
    [UNTIL] = "until",
    [CASE] = "case",
    [FUNCTION] = "function",
    [COPROC] = "coproc",
    [TIME] = "time",
    [OPEN_BRACE] = "{",
    [BANG] = "!",
    [TEST_START] = "[[",
    [TIME_POSIX_OPTION] = "-p",
    [TIME_END_OF_OPTIONS] = "--",
    [DECLARE] = "declare",
    [TYPESET] = "typeset",
    [EXPORT] = "export",
    [READONLY] = "readonly",
    [LOCAL] = "local",
    [REGEX_OPERATOR] = "=~",
};

static bool closes_statements(Token token) { return token <= CLOSE_BRACE; }
static bool cannot_start_command(Token token) { return token <= TEST_END; }
static bool is_declaration(Token token) { return token >= DECLARE && token <= LOCAL; }

static void spell(Spelling* spelling, int32_t c) {
  if (spelling->length < sizeof spelling->text) spelling->text[spelling->length++] = (char)c;
}

static Token find_keyword(const Spelling* spelling) {
  for (size_t i = 0; i < sizeof KEYWORDS / sizeof *KEYWORDS; i++) {
    if (memcmp(KEYWORDS[i], spelling->text, sizeof spelling->text) == 0) return (Token)i;
  }
  return NO_TOKEN;
}

// In `{ (a) }` and `if ((1)) then`, a reserved word ends the statement before it.
static bool closing_keyword_follows(Cursor* cursor) {
  Spelling spelling = {0};
  while (is_lowercase(peek(cursor)) || peek(cursor) == '}') {
    spell(&spelling, peek(cursor));
    advance(cursor);
  }
  const bool is_whole_word = ends_word(peek(cursor)) || peek(cursor) == '\\';
  return is_whole_word && closes_statements(find_keyword(&spelling));
}

// Returns false if an escape follows the run, which makes the word plain text.
static bool take_run(Cursor* cursor, bool (*belongs)(int32_t), Spelling* spelling) {
  do {
    while (belongs(peek(cursor))) {
      spell(spelling, peek(cursor));
      take(cursor);
    }
    if (!pass_continuations(cursor)) return false;
  } while (belongs(peek(cursor)));
  return true;
}

static Token scan_rest_of_word(Cursor* cursor) {
  const bool* valid = cursor->valid;
  if (valid[WORD]) return scan_text(cursor, &WORD_CONTEXT);
  // The generated lexer would take the start of `{a` or `into` for a reserved word.
  const bool expects_keyword = valid[OPEN_BRACE] || valid[IN] || valid[TEST_END];
  if (!expects_keyword || !cursor->has_text) return NO_TOKEN;
  mark_end(cursor);
  return UNPARSED;
}

static Token scan_keyword_or_word(Cursor* cursor, const Spelling* spelling) {
  const bool* valid = cursor->valid;
  const Token keyword = ends_word(peek(cursor)) ? find_keyword(spelling) : NO_TOKEN;
  const bool is_reserved_here =
      keyword != NO_TOKEN && (valid[keyword] || (valid[FUNCTION] && cannot_start_command(keyword)));
  if (!is_reserved_here) return scan_rest_of_word(cursor);
  mark_end(cursor);
  if (is_declaration(keyword)) {
    while (is_blank(peek(cursor))) advance(cursor);
    const bool names_function = peek(cursor) == '(';
    if (names_function) return WORD;
  }
  return keyword;
}

static Token scan_descriptor_or_word(Cursor* cursor) {
  if (!cursor->valid[FILE_DESCRIPTOR] || !is_angle_bracket(peek(cursor))) {
    return scan_rest_of_word(cursor);
  }
  mark_end(cursor);
  advance(cursor);
  return peek(cursor) == '(' ? WORD_TEXT : FILE_DESCRIPTOR;
}

// Starts at the `[`, `+` or `=` after a name.
static Token scan_assignment_or_word(Cursor* cursor) {
  mark_end(cursor);
  Closing closing = CLOSED_AFTER_PLAIN_TEXT;
  if (advance_if(cursor, '[')) {
    closing = pass_balanced(cursor, '[', ']', cursor->valid[DECLARATION_MARKER]);
    if (closing == UNDECIDED) return VARIABLE_NAME;
    count_as_text(cursor, ']');
  }
  if (peek(cursor) == '+') take(cursor);
  if (peek(cursor) == '=') return VARIABLE_NAME;
  return closing == CLOSED_AFTER_QUOTES_OR_EXPANSIONS ? WORD_TEXT : scan_rest_of_word(cursor);
}

static Token scan_from_name(Cursor* cursor) {
  Spelling spelling = {0};
  if (!take_run(cursor, is_name_character, &spelling)) return scan_rest_of_word(cursor);
  if (cursor->valid[VARIABLE_NAME] && is_one_of(peek(cursor), "[+=")) {
    return scan_assignment_or_word(cursor);
  }
  return scan_keyword_or_word(cursor, &spelling);
}

static Token scan_from_digit(Cursor* cursor) {
  Spelling spelling = {0};
  return take_run(cursor, is_digit, &spelling) ? scan_descriptor_or_word(cursor) : scan_rest_of_word(cursor);
}

// After `{`: the descriptor variable of `{name}>file` or `{name[1]}>file`.
static Token scan_named_descriptor_or_word(Cursor* cursor) {
  while (is_name_character(peek(cursor)) || is_one_of(peek(cursor), "[]")) take(cursor);
  if (peek(cursor) != '}') return scan_rest_of_word(cursor);
  take(cursor);
  return scan_descriptor_or_word(cursor);
}

// In an array, `[a b]=c` is one word.
static Token scan_array_key(Cursor* cursor) {
  take(cursor);
  mark_end(cursor);
  while (peek(cursor) != ']') {
    if (peek(cursor) == END_OF_INPUT || is_one_of(peek(cursor), "[$`'\"\\")) return ARRAY_KEY_START;
    take(cursor);
  }
  return scan_rest_of_word(cursor);
}

static bool is_keyword_punctuation(int32_t c) { return is_one_of(c, "{}![]-=~"); }

static Token scan_from_punctuation(Cursor* cursor) {
  const int32_t first = peek(cursor);
  if (first == '[' && cursor->valid[ARRAY_KEY_START]) return scan_array_key(cursor);
  if (first == '-' && cursor->valid[CLOSE_DESCRIPTOR]) {
    take(cursor);
    mark_end(cursor);
    return CLOSE_DESCRIPTOR;
  }
  Spelling spelling = {0};
  if (!take_run(cursor, is_keyword_punctuation, &spelling)) return scan_rest_of_word(cursor);
  if (first == '{' && spelling.length == 1 && is_name_start(peek(cursor))) {
    return scan_named_descriptor_or_word(cursor);
  }
  if (first == '-' && !take_run(cursor, is_lowercase, &spelling)) return scan_rest_of_word(cursor);
  return scan_keyword_or_word(cursor, &spelling);
}

static Token scan_word(Cursor* cursor) {
  const int32_t c = peek(cursor);
  if (is_name_start(c)) return scan_from_name(cursor);
  if (is_digit(c)) return scan_from_digit(cursor);
  if (is_keyword_punctuation(c)) return scan_from_punctuation(cursor);
  return scan_rest_of_word(cursor);
}

#endif
