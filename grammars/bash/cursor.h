// Character classes, and a lexer wrapper that knows about line continuations.
#ifndef GUARD_BASH_CURSOR_H
#define GUARD_BASH_CURSOR_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "ascii_lexing.h"
#include "tree_sitter/parser.h"

enum { END_OF_INPUT = -2 };  // tree-sitter reports invalid UTF-8 as -1.

typedef struct {
  TSLexer* lexer;
  const bool* valid;
  // The last unescaped character taken, or a backslash after an escape.
  int32_t previous;
  // The character after the backslash of the last escape taken.
  int32_t escaped;
  bool has_text;
  // Only line continuations were read since the end was marked; a word must not end in them.
  bool after_continuation;
} Cursor;

static inline bool is_one_of(int32_t c, const char* set) {
  for (; *set; set++) {
    if (c == *set) return true;
  }
  return false;
}

static inline bool is_blank(int32_t c) { return c == ' ' || c == '\t'; }
static inline bool is_digit(int32_t c) { return c >= '0' && c <= '9'; }
static inline bool is_lowercase(int32_t c) { return c >= 'a' && c <= 'z'; }
static inline bool is_name_start(int32_t c) { return is_lowercase(c) || (c >= 'A' && c <= 'Z') || c == '_'; }
static inline bool is_name_character(int32_t c) { return is_name_start(c) || is_digit(c); }
static inline bool is_special_parameter(int32_t c) { return is_one_of(c, "*@#?-$!"); }
static inline bool is_angle_bracket(int32_t c) { return c == '<' || c == '>'; }

static inline bool ends_word(int32_t c) {
  return is_blank(c) || c == '\n' || c == END_OF_INPUT || c == '|' || c == '&' || c == ';' || c == '(' || c == ')' ||
         is_angle_bracket(c);
}

static inline int32_t peek(const Cursor* cursor) {
  const TSLexer* lexer = cursor->lexer;
  return lexer->lookahead == 0 && lexer->eof(lexer) ? END_OF_INPUT : lexer->lookahead;
}

static inline void advance(Cursor* cursor) { cursor->lexer->advance(cursor->lexer, false); }

// Moves the token's start past the current character.
static inline void skip(Cursor* cursor) { cursor->lexer->advance(cursor->lexer, true); }

static inline bool advance_if(Cursor* cursor, int32_t c) {
  if (peek(cursor) != c) return false;
  advance(cursor);
  return true;
}

static inline void count_as_text(Cursor* cursor, int32_t c) {
  cursor->previous = c;
  cursor->has_text = true;
  cursor->after_continuation = false;
}

static inline void take(Cursor* cursor) {
  count_as_text(cursor, cursor->lexer->lookahead);
  advance(cursor);
}

// Takes the current character, which must be plain text, and may take more such up to the end of the line.
static inline void take_plain_text(Cursor* cursor) {
  static const bool MAY_BE_SPECIAL[128] = {['$'] = true, ['`'] = true, ['"'] = true, ['\\'] = true};
  advance_to_end_of_run(cursor->lexer, MAY_BE_SPECIAL);
  take(cursor);
}

static inline void mark_end(Cursor* cursor) {
  if (!cursor->after_continuation) cursor->lexer->mark_end(cursor->lexer);
}

// Takes the rest of an escape whose backslash is already consumed.
static inline void take_escaped(Cursor* cursor) {
  cursor->escaped = peek(cursor);
  advance(cursor);
  count_as_text(cursor, '\\');
}

// Returns false if it met an escape instead, which it then takes as text.
static inline bool pass_continuations(Cursor* cursor) {
  while (peek(cursor) == '\\') {
    mark_end(cursor);
    advance(cursor);
    if (!advance_if(cursor, '\n')) {
      take_escaped(cursor);
      return false;
    }
    cursor->after_continuation = true;
  }
  return true;
}

// As pass_continuations, but before a token has begun.
static inline bool skip_continuations(Cursor* cursor) {
  while (advance_if(cursor, '\\')) {
    if (peek(cursor) != '\n') {
      take_escaped(cursor);
      return false;
    }
    skip(cursor);
  }
  return true;
}

static inline bool skip_blanks(Cursor* cursor) {
  do {
    while (is_blank(peek(cursor))) skip(cursor);
    if (!skip_continuations(cursor)) return false;
  } while (is_blank(peek(cursor)));
  return true;
}

#endif
