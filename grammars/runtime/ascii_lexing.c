#include "ascii_lexing.h"

static bool is_on_ascii_in_line(const Lexer* lexer) {
  return lexer->lookahead_size == 1 && lexer->data.lookahead != '\n' && lexer->chunk;
}

static void move_within_line(Lexer* lexer, uint32_t count) {
  Length* position = &lexer->current_position;
  if (lexer->column_data.valid) lexer->column_data.value += count;
  position->extent.column += count;
  position->bytes += count;
  lexer->data.lookahead = lexer->chunk[position->bytes - lexer->chunk_start];
}

static void ascii_advance(TSLexer* data, bool skip) {
  Lexer* lexer = (Lexer*)data;
  const uint32_t next = lexer->current_position.bytes + 1 - lexer->chunk_start;
  if (!is_on_ascii_in_line(lexer) || next >= lexer->chunk_size || (uint8_t)lexer->chunk[next] >= 0x80) {
    ts_lexer__advance(data, skip);
    return;
  }
  move_within_line(lexer, 1);
  if (skip) lexer->token_start_position = lexer->current_position;
}

TSParser* with_ascii_advance(TSParser* parser) {
  parser->lexer.data.advance = ascii_advance;
  return parser;
}

void advance_to_end_of_run(void* data, const bool stops[128]) {
  Lexer* lexer = data;
  if (lexer->data.advance != ascii_advance || !is_on_ascii_in_line(lexer)) return;
  const uint8_t* next = (const uint8_t*)lexer->chunk + (lexer->current_position.bytes + 1 - lexer->chunk_start);
  const uint8_t* const chunk_end = (const uint8_t*)lexer->chunk + lexer->chunk_size;
  const uint8_t* end = next;
  while (end < chunk_end && *end < 0x80 && *end != '\n' && !stops[*end]) ++end;
  if (end > next) move_within_line(lexer, (uint32_t)(end - next));
}
