// The pinned runtime as one unit, so that its many small functions are inlined, with our additions to it.

#include <stddef.h>
#include <stdint.h>

// No tree is ever shared between threads, so its reference counts need no locked instructions.
#define TREE_SITTER_ATOMIC_H_
static inline size_t atomic_load(const volatile size_t* value) { return *value; }
static inline uint32_t atomic_inc(volatile uint32_t* value) { return ++*value; }
static inline uint32_t atomic_dec(volatile uint32_t* value) { return --*value; }

// ../CMakeLists.txt puts calls to these two into the runtime.
#include "language.h"
static uint16_t cached_lookup(const TSLanguage* language, TSStateId state, TSSymbol symbol);
static void reduce_in_place(TSParser* parser, Subtree lookahead, TSStateId* state, TableEntry* entry);

#include "lib.c"

// These read what is private to the runtime.
#include "ascii_lexing.c"
#include "query_image.c"
#include "query_roots.c"
#include "reduce_in_place.c"
#include "table_cache.c"
#include "tree_walk.c"
