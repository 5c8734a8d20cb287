// The runtime's lexer takes some 85 instructions to step over one character, and nearly all are plain ASCII.
#pragma once

#include <tree_sitter/api.h>

#ifdef __cplusplus
extern "C" {
#endif

// Gives the parser a short cut for those. It must read UTF-8, with no included ranges and no logger.
TSParser* with_ascii_advance(TSParser* parser);

#ifdef __cplusplus
}
#endif
