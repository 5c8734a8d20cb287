// Most parse states keep their actions in a list that the runtime searches from its start, for every step.

typedef struct {
  const uint16_t* table;
  TSStateId state;
  TSSymbol symbol;
  uint16_t value;
} CachedLookup;

enum { LOOKUP_CACHE_BITS = 9 };

static uint16_t cached_lookup(const TSLanguage* language, TSStateId state, TSSymbol symbol) {
  static _Thread_local CachedLookup cache[1 << LOOKUP_CACHE_BITS];
  if (state < language->large_state_count) return ts_language_lookup(language, state, symbol);
  const uint32_t hash = ((uint32_t)state << 16 | symbol) * UINT32_C(0x9e3779b1);
  CachedLookup* slot = &cache[hash >> (32 - LOOKUP_CACHE_BITS)];
  if (slot->state != state || slot->symbol != symbol || slot->table != language->small_parse_table) {
    *slot = (CachedLookup){language->small_parse_table, state, symbol, ts_language_lookup(language, state, symbol)};
  }
  return slot->value;
}
