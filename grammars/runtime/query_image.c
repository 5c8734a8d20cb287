#include "query_image.h"

// Every array of plain data that running a query reads.
#define FOR_EACH_ARRAY(query, visit)           \
  visit((query)->captures.characters);         \
  visit((query)->captures.slices);             \
  visit((query)->predicate_values.characters); \
  visit((query)->predicate_values.slices);     \
  visit((query)->steps);                       \
  visit((query)->pattern_map);                 \
  visit((query)->predicate_steps);             \
  visit((query)->patterns);                    \
  visit((query)->step_offsets);                \
  visit((query)->negated_fields);              \
  visit((query)->repeat_symbols_with_rootless_patterns)

void query_image_save(const TSQuery* query, void (*write)(void* sink, const void* bytes, size_t size), void* sink) {
#define SAVE(array)                               \
  write(sink, &(array).size, sizeof(array).size); \
  write(sink, (array).contents, (array).size * sizeof *(array).contents)
  FOR_EACH_ARRAY(query, SAVE);
  write(sink, &query->wildcard_root_pattern_count, sizeof query->wildcard_root_pattern_count);
}

typedef struct {
  const char* next;
  size_t left;
  bool cut_short;
} Reader;

static void take(Reader* reader, void* into, size_t size) {
  reader->cut_short |= size > reader->left;
  if (reader->cut_short || size == 0) return;
  memcpy(into, reader->next, size);
  reader->next += size;
  reader->left -= size;
}

static void* take_array(Reader* reader, uint32_t* count, size_t element_size) {
  take(reader, count, sizeof *count);
  reader->cut_short |= *count * element_size > reader->left;
  if (reader->cut_short || *count == 0) return NULL;
  void* contents = ts_malloc(*count * element_size);
  take(reader, contents, *count * element_size);
  return contents;
}

TSQuery* query_image_load(const TSLanguage* language, const char* image, size_t size) {
  Reader reader = {image, size, false};
  TSQuery* query = ts_calloc(1, sizeof *query);
  query->language = language;
#define LOAD(array)                                                                \
  (array).contents = take_array(&reader, &(array).size, sizeof *(array).contents); \
  (array).capacity = (array).size
  FOR_EACH_ARRAY(query, LOAD);
  take(&reader, &query->wildcard_root_pattern_count, sizeof query->wildcard_root_pattern_count);
  if (!reader.cut_short) return query;
  ts_query_delete(query);
  return NULL;
}
