// The external scanner. The parser's valid tokens tell it the lexical context, so its own state is
// only what bash keeps beside its grammar: the heredocs that wait for their bodies.
#include <stddef.h>

#include "cursor.h"
#include "heredoc.h"
#include "lookahead.h"
#include "parameter.h"
#include "text.h"
#include "tokens.h"
#include "tree_sitter/alloc.h"
#include "tree_sitter/parser.h"
#include "word.h"

// Bash itself allows 16 per command line.
enum { MAX_PENDING_HEREDOCS = 48 };

typedef enum { NOTHING_DUE, BODY_DUE, END_DUE } Due;

// Serialised as it lies in memory, so it must have no padding.
typedef struct {
  uint16_t substitution_depth;
  uint16_t due;
  uint32_t pending_count;
  Heredoc pending[MAX_PENDING_HEREDOCS];
} Scanner;

_Static_assert(sizeof(Heredoc) == 16 && offsetof(Scanner, pending) == 8, "state has padding");
_Static_assert(sizeof(Scanner) <= TREE_SITTER_SERIALIZATION_BUFFER_SIZE, "state is too large");

// A newline starts only the bodies of the innermost substitution.
static Heredoc* next_heredoc(Scanner* scanner) {
  for (uint32_t i = 0; i < scanner->pending_count; i++) {
    Heredoc* heredoc = &scanner->pending[i];
    if (heredoc->substitution_depth == scanner->substitution_depth) return heredoc;
  }
  return NULL;
}

static void remove_heredoc(Scanner* scanner, Heredoc* heredoc) {
  const Heredoc* last = &scanner->pending[--scanner->pending_count];
  memmove(heredoc, heredoc + 1, (size_t)(last - heredoc) * sizeof *heredoc);
}

static void leave_substitution(Scanner* scanner) {
  if (scanner->substitution_depth == 0) return;
  for (Heredoc* heredoc; (heredoc = next_heredoc(scanner));) heredoc->substitution_depth--;
  scanner->substitution_depth--;
}

static Token scan_heredoc_start(Scanner* scanner, Cursor* cursor) {
  const bool strips_tabs = cursor->valid[INDENTED_HEREDOC_START];
  Heredoc heredoc = {.substitution_depth = scanner->substitution_depth};
  if (!read_delimiter(cursor, strips_tabs, &heredoc)) return NO_TOKEN;
  if (scanner->pending_count == MAX_PENDING_HEREDOCS) return UNPARSED;
  scanner->pending[scanner->pending_count++] = heredoc;
  return strips_tabs ? INDENTED_HEREDOC_START : HEREDOC_START;
}

static Token scan_due_heredoc(Scanner* scanner, Cursor* cursor, Heredoc* heredoc) {
  const Token token = scanner->due == BODY_DUE ? HEREDOC_BODY : HEREDOC_END;
  if (token == HEREDOC_END) {
    read_end(cursor, heredoc);
  } else if (read_body(cursor, heredoc)) {
    scanner->due = END_DUE;
    return token;
  }
  remove_heredoc(scanner, heredoc);
  // At the end of input no further newline will come to start the remaining, empty bodies.
  scanner->due = peek(cursor) == END_OF_INPUT && next_heredoc(scanner) ? BODY_DUE : NOTHING_DUE;
  return token;
}

static Token scan_single(Cursor* cursor, Token token) {
  take(cursor);
  mark_end(cursor);
  return token;
}

// Takes about a word, and quotes and comments whole. The parser scans ahead again after each
// attempt to recover, so a whole line at a time would be quadratic.
static void take_unparsed(Cursor* cursor) {
  int32_t quote = 0;
  const bool in_comment = !cursor->has_text && peek(cursor) == '#';
  for (int32_t c = peek(cursor); c != END_OF_INPUT && c != '\n'; c = peek(cursor)) {
    const bool at_boundary = cursor->has_text ? ends_word(c) || c == '$' : c == ';';
    if (at_boundary && !quote && !in_comment) return;
    if (c == quote) {
      quote = 0;
    } else if (!quote && is_one_of(c, "'\"`")) {
      quote = c;
    }
    take(cursor);
    if (c == '\\' && quote != '\'' && !in_comment) take_escaped(cursor);
  }
}

// Offers the parser only line ends and `;` to resume at, which keeps an error to its command.
static Token scan_during_recovery(Cursor* cursor) {
  skip_blanks(cursor);
  if (!cursor->has_text && peek(cursor) == '\n') return scan_single(cursor, NEWLINE_AFTER_ERROR);
  take_unparsed(cursor);
  mark_end(cursor);
  return cursor->has_text ? UNPARSED : NO_TOKEN;
}

static bool case_item_ends(Cursor* cursor) { return advance_if(cursor, ';') && is_one_of(peek(cursor), ";&"); }

static Token scan_between_words(Cursor* cursor) {
  const bool* valid = cursor->valid;
  if (!skip_blanks(cursor)) return scan_rest_of_word(cursor);
  mark_end(cursor);
  switch (peek(cursor)) {
    case '#':
    case '&':
    case '|': return NO_TOKEN;
    case '\n': return scan_single(cursor, NEWLINE);
    case END_OF_INPUT: return valid[STATEMENT_END] ? STATEMENT_END : NO_TOKEN;
    case ';': return valid[STATEMENT_END] && case_item_ends(cursor) ? STATEMENT_END : NO_TOKEN;
    case ')':
      if (valid[STATEMENT_END]) return STATEMENT_END;
      return valid[SUBSTITUTION_END] ? scan_single(cursor, SUBSTITUTION_END) : NO_TOKEN;
    case '}':
      if (valid[BRACE_SUBSTITUTION_END]) return scan_single(cursor, BRACE_SUBSTITUTION_END);
      break;
    case '(':
      if (!valid[ARITHMETIC_COMMAND_START]) return NO_TOKEN;
      scan_single(cursor, ARITHMETIC_COMMAND_START);
      return opens_arithmetic(cursor) ? ARITHMETIC_COMMAND_START : NO_TOKEN;
    default: break;
  }
  const bool after_compound_command = valid[STATEMENT_END] && !valid[WORD];
  if (after_compound_command && (is_lowercase(peek(cursor)) || peek(cursor) == '}')) {
    return closing_keyword_follows(cursor) ? STATEMENT_END : NO_TOKEN;
  }
  return scan_word(cursor);
}

static Token scan_within_word(Cursor* cursor) {
  mark_end(cursor);
  if (cursor->valid[WORD_END]) {
    skip_continuations(cursor);
  } else {
    skip_blanks(cursor);
  }
  return scan_text(cursor, cursor->valid[REGEX_TEXT] ? &REGEX_CONTEXT : &WORD_CONTEXT);
}

static Token scan_token(Scanner* scanner, Cursor* cursor) {
  const bool* valid = cursor->valid;
  Heredoc* due_heredoc = scanner->due == NOTHING_DUE ? NULL : next_heredoc(scanner);
  if (due_heredoc) return scan_due_heredoc(scanner, cursor, due_heredoc);
  if (valid[UNPARSED]) return scan_during_recovery(cursor);
  if (valid[WORD_END] || valid[REGEX_TEXT]) return scan_within_word(cursor);
  if (valid[WORD]) return scan_between_words(cursor);
  if (valid[SHORT_NAME]) return scan_short_parameter(cursor);
  if (valid[BRACED_NAME]) return scan_braced_parameter(cursor);
  if (valid[FOREIGN_SYNTAX_START]) return scan_after_parameter(cursor);
  if (valid[HEREDOC_START] || valid[INDENTED_HEREDOC_START]) {
    return scan_heredoc_start(scanner, cursor);
  }
  const TextContext* context = enclosed_context(valid);
  if (!context) return scan_between_words(cursor);
  if (valid[SLASH_IS_PATTERN_MARKER] && peek(cursor) == '/') take(cursor);
  return scan_text(cursor, context);
}

static void track_heredocs(Scanner* scanner, Token token) {
  switch (token) {
    case NEWLINE:
    case NEWLINE_AFTER_ERROR:
      if (next_heredoc(scanner)) scanner->due = BODY_DUE;
      break;
    case COMMAND_SUBSTITUTION_START:
    case INPUT_SUBSTITUTION_START:
    case OUTPUT_SUBSTITUTION_START:
    case BRACE_SUBSTITUTION_START:
      if (scanner->substitution_depth < UINT16_MAX) scanner->substitution_depth++;
      break;
    case SUBSTITUTION_END:
    case BRACE_SUBSTITUTION_END: leave_substitution(scanner); break;
    default: break;
  }
}

void* tree_sitter_bash_external_scanner_create(void) { return ts_calloc(1, sizeof(Scanner)); }

void tree_sitter_bash_external_scanner_destroy(void* payload) { ts_free(payload); }

unsigned tree_sitter_bash_external_scanner_serialize(void* payload, char* buffer) {
  const Scanner* scanner = payload;
  if (scanner->substitution_depth == 0 && scanner->pending_count == 0) return 0;
  const size_t size = offsetof(Scanner, pending) + scanner->pending_count * sizeof(Heredoc);
  memcpy(buffer, scanner, size);
  return (unsigned)size;
}

void tree_sitter_bash_external_scanner_deserialize(void* payload, const char* buffer, unsigned length) {
  memset(payload, 0, offsetof(Scanner, pending));
  if (length > 0) memcpy(payload, buffer, length);
}

bool tree_sitter_bash_external_scanner_scan(void* payload, TSLexer* lexer, const bool* valid) {
  Cursor cursor = {.lexer = lexer, .valid = valid};
  const Token token = scan_token(payload, &cursor);
  if (token == NO_TOKEN) return false;
  track_heredocs(payload, token);
  lexer->result_symbol = (TSSymbol)token;
  return true;
}
