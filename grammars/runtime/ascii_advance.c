#include "ascii_advance.h"

static void ascii_advance(TSLexer* data, bool skip) {
  Lexer* lexer = (Lexer*)data;
  Length* position = &lexer->current_position;
  const uint32_t next = position->bytes + 1 - lexer->chunk_start;
  const bool stays_in_line = lexer->lookahead_size == 1 && data->lookahead != '\n';
  if (!stays_in_line || !lexer->chunk || next >= lexer->chunk_size || (uint8_t)lexer->chunk[next] >= 0x80) {
    ts_lexer__advance(data, skip);
    return;
  }
  ts_lexer__increment_column_data(lexer);
  position->extent.column++;
  position->bytes++;
  if (skip) lexer->token_start_position = *position;
  data->lookahead = lexer->chunk[next];
}

TSParser* with_ascii_advance(TSParser* parser) {
  parser->lexer.data.advance = ascii_advance;
  return parser;
}
