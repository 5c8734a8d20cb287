// Heredoc delimiters and bodies.
#ifndef GUARD_BASH_HEREDOC_H
#define GUARD_BASH_HEREDOC_H

#include "cursor.h"

// A delimiter is kept as a hash so that one of any length fits in the serialised state.
typedef struct {
  uint64_t hash;
  uint32_t length;
} Fingerprint;

typedef struct {
  uint64_t delimiter_hash;
  uint32_t delimiter_length;
  uint16_t substitution_depth;
  bool is_quoted;
  bool strips_tabs;
} Heredoc;

static const Fingerprint EMPTY_FINGERPRINT = {UINT64_C(0xcbf29ce484222325), 0};

static void extend(Fingerprint* fingerprint, int32_t c) {
  const uint64_t mixed = (fingerprint->hash ^ (uint32_t)c) * UINT64_C(0x9e3779b97f4a7c15);
  fingerprint->hash = mixed ^ (mixed >> 29);
  fingerprint->length++;
}

typedef struct {
  Fingerprint fingerprint;
  bool is_quoted;
  bool starts_with_tab;
} Delimiter;

static void append(Delimiter* delimiter, int32_t c) {
  if (delimiter->fingerprint.length == 0) delimiter->starts_with_tab = c == '\t';
  extend(&delimiter->fingerprint, c);
}

static void take_into(Delimiter* delimiter, Cursor* cursor) {
  append(delimiter, peek(cursor));
  take(cursor);
}

static int digit_value(int32_t c) {
  if (is_digit(c)) return c - '0';
  if (c >= 'a' && c <= 'f') return c - 'a' + 10;
  if (c >= 'A' && c <= 'F') return c - 'A' + 10;
  return 16;
}

static int32_t read_number(Cursor* cursor, int base, int max_digits) {
  uint32_t value = 0;
  for (; max_digits > 0 && digit_value(peek(cursor)) < base; max_digits--) {
    value = value * (uint32_t)base + (uint32_t)digit_value(peek(cursor));
    advance(cursor);
  }
  return (int32_t)(value & INT32_MAX);
}

// Starts after the backslash. An unknown escape yields the backslash and leaves the rest.
static int32_t read_ansi_c_escape(Cursor* cursor) {
  static const char LETTERS[] = "abeEfnrtv\\'\"?";
  static const char VALUES[] = "\a\b\033\033\f\n\r\t\v\\'\"?";
  if (digit_value(peek(cursor)) < 8) return read_number(cursor, 8, 3);
  if (advance_if(cursor, 'x')) return read_number(cursor, 16, 2);
  if (advance_if(cursor, 'u')) return read_number(cursor, 16, 4);
  if (advance_if(cursor, 'U')) return read_number(cursor, 16, 8);
  for (size_t i = 0; LETTERS[i]; i++) {
    if (advance_if(cursor, LETTERS[i])) return VALUES[i];
  }
  return '\\';
}

static bool read_quoted_delimiter(Cursor* cursor, Delimiter* delimiter, bool after_dollar) {
  const int32_t quote = peek(cursor);
  delimiter->is_quoted = true;
  take(cursor);
  while (!advance_if(cursor, quote)) {
    if (peek(cursor) == END_OF_INPUT) return false;
    if ((quote == '\'' && !after_dollar) || !advance_if(cursor, '\\')) {
      take_into(delimiter, cursor);
    } else if (quote == '\'') {
      append(delimiter, read_ansi_c_escape(cursor));
    } else if (is_one_of(peek(cursor), "$`\"\\")) {
      take_into(delimiter, cursor);
    } else if (!advance_if(cursor, '\n')) {
      append(delimiter, '\\');
    }
  }
  return true;
}

// An expansion in a delimiter is not expanded, but holds the word together.
static bool read_unexpanded(Cursor* cursor, Delimiter* delimiter, int32_t close) {
  const int32_t open = peek(cursor);
  take_into(delimiter, cursor);
  for (unsigned depth = 1; depth > 0; take_into(delimiter, cursor)) {
    const int32_t c = peek(cursor);
    if (c == END_OF_INPUT) return false;
    if (c == close) {
      depth--;
    } else if (c == open) {
      depth++;
    }
  }
  return true;
}

static bool read_delimiter_part(Cursor* cursor, Delimiter* delimiter) {
  if (advance_if(cursor, '\\')) {
    if (advance_if(cursor, '\n')) return true;
    delimiter->is_quoted = true;
    take_into(delimiter, cursor);
    return true;
  }
  const bool after_dollar = advance_if(cursor, '$');
  const int32_t c = peek(cursor);
  if (c == '\'' || c == '"') return read_quoted_delimiter(cursor, delimiter, after_dollar);
  if (after_dollar) {
    append(delimiter, '$');
    count_as_text(cursor, '$');
    if (c == '(' || c == '{') return read_unexpanded(cursor, delimiter, c == '(' ? ')' : '}');
    return true;
  }
  if (c == '`') return read_unexpanded(cursor, delimiter, '`');
  take_into(delimiter, cursor);
  return true;
}

static bool read_delimiter(Cursor* cursor, bool strips_tabs, Heredoc* heredoc) {
  Delimiter delimiter = {EMPTY_FINGERPRINT, false, false};
  if (!skip_blanks(cursor)) {
    delimiter.is_quoted = true;
    append(&delimiter, cursor->escaped);
  } else if (peek(cursor) == '#') {
    return false;
  }
  while (!ends_word(peek(cursor))) {
    if (!read_delimiter_part(cursor, &delimiter)) return false;
  }
  mark_end(cursor);
  heredoc->delimiter_hash = delimiter.fingerprint.hash;
  heredoc->delimiter_length = delimiter.fingerprint.length;
  heredoc->is_quoted = delimiter.is_quoted;
  // Bash also tries each line unstripped, the only way a delimiter that starts with a tab matches.
  heredoc->strips_tabs = strips_tabs && !delimiter.starts_with_tab;
  return cursor->has_text;
}

// Reads one line of a body, joined across continuations unless the delimiter is quoted.
typedef struct {
  Cursor* cursor;
  const Heredoc* heredoc;
  bool in_escape;
} LineReader;

// Returns END_OF_INPUT at the end of the line, and leaves the newline.
static int32_t next_in_line(LineReader* line) {
  for (;;) {
    const int32_t c = peek(line->cursor);
    if (c == '\n' || c == END_OF_INPUT) return END_OF_INPUT;
    advance(line->cursor);
    line->in_escape = c == '\\' && !line->in_escape && !line->heredoc->is_quoted;
    if (!line->in_escape || !advance_if(line->cursor, '\n')) return c;
    line->in_escape = false;
  }
}

static bool read_leading_delimiter(LineReader* line) {
  const Heredoc* heredoc = line->heredoc;
  Fingerprint start = EMPTY_FINGERPRINT;
  while (heredoc->strips_tabs && peek(line->cursor) == '\t') advance(line->cursor);
  while (start.length < heredoc->delimiter_length) {
    const int32_t c = next_in_line(line);
    if (c == END_OF_INPUT) return false;
    if (c != '\t' || start.length > 0 || !heredoc->strips_tabs) extend(&start, c);
  }
  return start.hash == heredoc->delimiter_hash;
}

// Within a substitution, bash also accepts the delimiter with a `)` anywhere later on its line.
static bool read_line_is_last(Cursor* cursor, const Heredoc* heredoc) {
  LineReader line = {cursor, heredoc, false};
  const bool starts_with_delimiter = read_leading_delimiter(&line);
  bool has_more = false;
  for (int32_t c = next_in_line(&line); c != END_OF_INPUT; c = next_in_line(&line)) {
    if (starts_with_delimiter && c == ')' && heredoc->substitution_depth > 0) return true;
    has_more = true;
    if (!starts_with_delimiter && !line.in_escape && is_name_character(peek(cursor))) take_plain_text(cursor);
  }
  return starts_with_delimiter && !has_more;
}

// Returns whether the delimiter follows the body.
static bool read_body(Cursor* cursor, const Heredoc* heredoc) {
  for (;;) {
    mark_end(cursor);
    if (peek(cursor) == END_OF_INPUT) return false;
    if (read_line_is_last(cursor, heredoc)) return true;
    advance_if(cursor, '\n');
  }
}

static void read_end(Cursor* cursor, const Heredoc* heredoc) {
  while (heredoc->strips_tabs && peek(cursor) == '\t') skip(cursor);
  LineReader line = {cursor, heredoc, false};
  read_leading_delimiter(&line);
  mark_end(cursor);
}

#endif
