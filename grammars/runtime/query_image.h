// Saves a compiled tree-sitter query as bytes, because compiling one takes milliseconds and loading one does not.
// An image is valid only for the build that wrote it.
#pragma once

#include <stddef.h>
#include <tree_sitter/api.h>

#ifdef __cplusplus
extern "C" {
#endif

void query_image_save(const TSQuery* query, void (*write)(void* sink, const void* bytes, size_t size), void* sink);

// Null when the image is cut short. Free the result with ts_query_delete.
TSQuery* query_image_load(const TSLanguage* language, const char* image, size_t size);

#ifdef __cplusplus
}
#endif
