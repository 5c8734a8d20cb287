// Runs of literal text, and the tokens that open an expansion within them.
#ifndef GUARD_BASH_TEXT_H
#define GUARD_BASH_TEXT_H

#include "cursor.h"
#include "lookahead.h"
#include "tokens.h"

typedef struct {
  Token token;
  // Besides `$` and the backtick, which count everywhere.
  const char* stops;
  bool has_dollar_quotes;
  bool has_process_substitution;
} TextContext;

static const TextContext WORD_CONTEXT = {WORD_TEXT, " \t\n|&;()<>'\"", true, true};
static const TextContext REGEX_CONTEXT = {REGEX_TEXT, " \t\n&;()<>'\"", true, true};

static const TextContext ENCLOSED_CONTEXTS[] = {
    {STRING_CONTENT, "\"", false, false},       {HEREDOC_CONTENT, "", false, false},
    {ARITHMETIC_TEXT, "()\"", false, false},    {BRACKET_TEXT, "[]'\"", true, false},
    {GROUP_TEXT, "()'\"", true, true},          {OPERAND_TEXT, "}'\"", true, true},
    {PATTERN_TEXT, "}/'\"", true, true},        {QUOTED_OPERAND_TEXT, "}'\"", true, false},
    {LITERALLY_QUOTED_TEXT, "'", false, false},
};

static const TextContext* enclosed_context(const bool* valid) {
  for (size_t i = 0; i < sizeof ENCLOSED_CONTEXTS / sizeof *ENCLOSED_CONTEXTS; i++) {
    if (valid[ENCLOSED_CONTEXTS[i].token]) return &ENCLOSED_CONTEXTS[i];
  }
  return NULL;
}

static bool dollar_opens(int32_t c, const TextContext* context) {
  return is_name_character(c) || is_special_parameter(c) || is_one_of(c, "{([") ||
         (context->has_dollar_quotes && is_one_of(c, "'\""));
}

static Token scan_after_dollar(Cursor* cursor) {
  const int32_t c = peek(cursor);
  if (c == '\'') return NO_TOKEN;
  if (is_one_of(c, "{([")) advance(cursor);
  mark_end(cursor);
  switch (c) {
    case '{': return opens_brace_substitution(cursor) ? BRACE_SUBSTITUTION_START : DOLLAR_BRACE;
    case '[': return DOLLAR_BRACKET;
    case '(': return opens_arithmetic(cursor) ? ARITHMETIC_EXPANSION_START : COMMAND_SUBSTITUTION_START;
    default: return DOLLAR;
  }
}

static Token scan_process_substitution_start(Cursor* cursor, int32_t direction) {
  take(cursor);
  mark_end(cursor);
  return direction == '<' ? INPUT_SUBSTITUTION_START : OUTPUT_SUBSTITUTION_START;
}

// The token for text that ends at an unquoted metacharacter, or for its absence.
static Token finish_word(const Cursor* cursor, const TextContext* context) {
  if (!cursor->has_text) return cursor->valid[WORD_END] ? WORD_END : NO_TOKEN;
  return context == &WORD_CONTEXT && cursor->valid[WORD] ? WORD : context->token;
}

// Extglob patterns, and the `a=(b c)` that bash allows in the arguments of eval, let and alias.
static bool at_group(const Cursor* cursor) { return peek(cursor) == '(' && is_one_of(cursor->previous, "?*+@!="); }

// Takes a group that holds only literal text; fails at the first quote or expansion.
static bool take_plain_group(Cursor* cursor) {
  for (unsigned depth = 1; depth > 0;) {
    const int32_t c = peek(cursor);
    if (c == END_OF_INPUT || is_one_of(c, "$`'\"<>")) return false;
    if (c == '(') depth++;
    if (c == ')') depth--;
    if (c == '\\') advance(cursor);
    advance(cursor);
  }
  count_as_text(cursor, ')');
  return true;
}

static void take_backslash(Cursor* cursor, const TextContext* context) {
  if (context == &WORD_CONTEXT || context == &REGEX_CONTEXT) {
    pass_continuations(cursor);
    return;
  }
  take(cursor);
  if (context->token != LITERALLY_QUOTED_TEXT || peek(cursor) != '\'') take_escaped(cursor);
}

// Consumes a `$` and the continuations after it; takes them as text unless they open an expansion.
static bool pass_opening_dollar(Cursor* cursor, const TextContext* context) {
  mark_end(cursor);
  advance(cursor);
  while (advance_if(cursor, '\\')) {
    if (advance_if(cursor, '\n')) continue;
    count_as_text(cursor, '\\');
    if (context->token != LITERALLY_QUOTED_TEXT || peek(cursor) != '\'') advance(cursor);
    return false;
  }
  if (dollar_opens(peek(cursor), context)) return true;
  count_as_text(cursor, '$');
  return false;
}

static Token stop_text(Cursor* cursor, const TextContext* context) {
  const int32_t c = peek(cursor);
  // Without text, the end stays before any continuations that were skipped.
  if (cursor->has_text) mark_end(cursor);
  if (context == &WORD_CONTEXT && ends_word(c)) {
    const bool opens_array = c == '(' && !cursor->has_text && cursor->valid[WORD];
    return opens_array ? NO_TOKEN : finish_word(cursor, context);
  }
  if (context == &REGEX_CONTEXT && ends_word(c) && c != '(') return finish_word(cursor, context);
  return cursor->has_text ? context->token : NO_TOKEN;
}

// Continues whatever text the cursor has taken. With none, scans the expansion that starts here.
static Token scan_text(Cursor* cursor, const TextContext* context) {
  const bool is_prose = context->token == STRING_CONTENT || context->token == HEREDOC_CONTENT;
  for (;;) {
    const int32_t c = peek(cursor);
    if (is_name_character(c)) {
      is_prose ? take_plain_text(cursor) : take(cursor);
    } else if (c == '\\') {
      take_backslash(cursor, context);
    } else if (c == '$') {
      if (pass_opening_dollar(cursor, context)) {
        return cursor->has_text ? context->token : scan_after_dollar(cursor);
      }
    } else if (is_angle_bracket(c) && context->has_process_substitution) {
      mark_end(cursor);
      advance(cursor);
      if (peek(cursor) == '(') {
        return cursor->has_text ? context->token : scan_process_substitution_start(cursor, c);
      }
      if (is_one_of(c, context->stops)) return finish_word(cursor, context);
      count_as_text(cursor, c);
    } else if (context == &WORD_CONTEXT && at_group(cursor)) {
      mark_end(cursor);
      advance(cursor);
      const bool names_function = cursor->valid[FUNCTION] && peek(cursor) == ')';
      if (names_function) return WORD;
      if (!take_plain_group(cursor)) return TEXT_BEFORE_GROUP;
    } else if (c == END_OF_INPUT || c == '`' || is_one_of(c, context->stops)) {
      return stop_text(cursor, context);
    } else {
      take(cursor);
    }
  }
}

#endif
