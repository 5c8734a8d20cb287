#include "query_roots.h"

const char* query_root_kind(const TSQuery* query) {
  if (query->pattern_map.size != 1) return NULL;
  const PatternEntry* entry = &query->pattern_map.contents[0];
  const QueryStep* step = &query->steps.contents[entry->step_index];
  const bool stands_alone = entry->is_rooted && step->depth == 0 && step->field == 0 && step->supertype_symbol == 0 &&
                            step->alternative_index == NONE && !step->is_last_child;
  return stands_alone && step->symbol != WILDCARD_SYMBOL ? ts_language_symbol_name(query->language, step->symbol)
                                                         : NULL;
}
