// What follows `$` or `${`, up to the operator.
#ifndef GUARD_BASH_PARAMETER_H
#define GUARD_BASH_PARAMETER_H

#include "cursor.h"
#include "tokens.h"

static Token scan_name(Cursor* cursor, Token name_token) {
  bool (*const belongs)(int32_t) = is_digit(peek(cursor)) ? is_digit : is_name_character;
  const bool starts_with_underscore = peek(cursor) == '_';
  size_t length = 0;
  while (belongs(peek(cursor))) {
    for (; belongs(peek(cursor)); length++) take(cursor);
    mark_end(cursor);
    if (!pass_continuations(cursor)) break;
  }
  return starts_with_underscore && length == 1 ? SPECIAL_VARIABLE_NAME : name_token;
}

static Token scan_short_parameter(Cursor* cursor) {
  const int32_t c = peek(cursor);
  if (is_name_start(c)) return scan_name(cursor, SHORT_NAME);
  if (!is_digit(c) && !is_special_parameter(c)) return NO_TOKEN;
  take(cursor);
  mark_end(cursor);
  return is_digit(c) ? SHORT_NAME : SPECIAL_VARIABLE_NAME;
}

// After `${#` or `${!`, which are also parameters: `${#-}` is a length, `${#-1}` a default.
static bool parameter_follows(Cursor* cursor, int32_t prefix) {
  const int32_t c = peek(cursor);
  if (is_name_character(c) || (prefix == '!' && is_one_of(c, "#@*"))) return true;
  if (!is_special_parameter(c)) return false;
  advance(cursor);
  return peek(cursor) == '}';
}

static Token scan_braced_parameter(Cursor* cursor) {
  mark_end(cursor);
  if (!skip_continuations(cursor)) return FOREIGN_SYNTAX_START;
  const int32_t c = peek(cursor);
  if (c == '}') return NO_TOKEN;
  if (is_name_character(c)) return scan_name(cursor, BRACED_NAME);
  if (!is_special_parameter(c)) return FOREIGN_SYNTAX_START;
  take(cursor);
  if (c == '$' && is_one_of(peek(cursor), "{(")) return FOREIGN_SYNTAX_START;
  mark_end(cursor);
  if (cursor->valid[LENGTH_PREFIX] && is_one_of(c, "#!") && parameter_follows(cursor, c)) {
    return c == '#' ? LENGTH_PREFIX : BANG;
  }
  return SPECIAL_VARIABLE_NAME;
}

// Bash accepts `${a[1}` and objects only when it expands it.
static bool index_is_unclosed(Cursor* cursor) {
  while (peek(cursor) != END_OF_INPUT && !is_one_of(peek(cursor), "]}$`'\"\\")) advance(cursor);
  return peek(cursor) == '}';
}

static Token scan_after_parameter(Cursor* cursor) {
  mark_end(cursor);
  if (!skip_continuations(cursor)) return FOREIGN_SYNTAX_START;
  const int32_t c = peek(cursor);
  if (c == '[' && cursor->valid[INDEX_START]) {
    return index_is_unclosed(cursor) ? FOREIGN_SYNTAX_START : INDEX_START;
  }
  return is_one_of(c, "}:-=+?#%/^,~@*") ? NO_TOKEN : FOREIGN_SYNTAX_START;
}

#endif
