// Most parse states keep their actions in a list that the runtime searches from its start, for every step.

enum { LOOKUP_CACHE_BITS = 9 };

typedef struct {
  const TSLanguage* language;
  uint32_t keys[1 << LOOKUP_CACHE_BITS];  // never 0, since the first states have no list
  uint16_t values[1 << LOOKUP_CACHE_BITS];
} LookupCache;

static uint16_t cached_lookup(const TSLanguage* language, TSStateId state, TSSymbol symbol) {
  static _Thread_local LookupCache cache;
  if (state < language->large_state_count) return ts_language_lookup(language, state, symbol);
  if (cache.language != language) cache = (LookupCache){.language = language};
  const uint32_t key = (uint32_t)state << 16 | symbol;
  const uint32_t slot = key * UINT32_C(0x9e3779b1) >> (32 - LOOKUP_CACHE_BITS);
  if (cache.keys[slot] != key) {
    cache.keys[slot] = key;
    cache.values[slot] = ts_language_lookup(language, state, symbol);
  }
  return cache.values[slot];
}
