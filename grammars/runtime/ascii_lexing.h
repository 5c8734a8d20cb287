// The runtime's lexer takes some 85 instructions to step over one character, and nearly all are plain ASCII.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct TSParser;

// Gives the parser a short cut for those. It must read UTF-8, with no included ranges and no logger.
struct TSParser* with_ascii_advance(struct TSParser* parser);

// For a scanner: steps over ASCII, and stops on the last character before a line end, any other text, or a character
// that `stops` marks. `lexer` is a TSLexer, whose current character is not a stop. Without the short cut it stays put.
void advance_to_end_of_run(void* lexer, const bool stops[128]);

#ifdef __cplusplus
}
#endif
