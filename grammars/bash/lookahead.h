// Reading ahead to a closing bracket, which decides what `((`, `name[` and `${ ` open.
#ifndef GUARD_BASH_LOOKAHEAD_H
#define GUARD_BASH_LOOKAHEAD_H

#include "cursor.h"

// Nested constructs each look ahead over the same text; this cap keeps the total linear.
enum { MAX_LOOKAHEAD_DEPTH = 24 };

typedef enum {
  CLOSED_AFTER_PLAIN_TEXT,
  CLOSED_AFTER_QUOTES_OR_EXPANSIONS,
  WORD_ENDED_FIRST,
  UNDECIDED,
} Closing;

static void pass_quoted(Cursor* cursor, int32_t quote, bool has_escapes) {
  while (peek(cursor) != END_OF_INPUT && !advance_if(cursor, quote)) {
    if (has_escapes && peek(cursor) == '\\') advance(cursor);
    advance(cursor);
  }
}

// Starts after an opening bracket and stops after its partner. Leaves the last character before
// the partner, blanks aside, in `cursor->previous`.
static Closing pass_balanced(Cursor* cursor, int32_t open, int32_t close, bool within_word) {
  bool plain = true;
  int32_t previous = open;
  for (unsigned depth = 1; depth > 0;) {
    const int32_t c = peek(cursor);
    if (within_word && plain && ends_word(c)) return WORD_ENDED_FIRST;
    if (c == END_OF_INPUT || depth > MAX_LOOKAHEAD_DEPTH) return UNDECIDED;
    advance(cursor);
    if (c == open) {
      depth++;
    } else if (c == close) {
      depth--;
    } else if (c == '\\') {
      advance(cursor);
    } else if (is_one_of(c, "'\"`")) {
      plain = false;
      pass_quoted(cursor, c, c != '\'' || previous == '$');
    } else if (c == '$' || (c == '(' && is_angle_bracket(previous))) {
      plain = false;
    }
    if (depth > 0 && !is_blank(c)) cursor->previous = c;
    previous = c;
  }
  return plain ? CLOSED_AFTER_PLAIN_TEXT : CLOSED_AFTER_QUOTES_OR_EXPANSIONS;
}

// After one `(`: `((a))` is arithmetic, `((a) )` is a command in a subshell.
static bool opens_arithmetic(Cursor* cursor) {
  if (!advance_if(cursor, '(')) return false;
  return pass_balanced(cursor, '(', ')', false) == UNDECIDED || peek(cursor) == ')';
}

// After `${`: bash 5.3 runs the commands in `${ a; }` and `${| a; }`.
static bool opens_brace_substitution(Cursor* cursor) {
  if (!is_one_of(peek(cursor), " \t\n|")) return false;
  return pass_balanced(cursor, '{', '}', false) == UNDECIDED || is_one_of(cursor->previous, ";&\n");
}

#endif
