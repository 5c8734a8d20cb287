#pragma once

#include <tree_sitter/api.h>

#ifdef __cplusplus
extern "C" {
#endif

// The one kind of node at which every match of the query starts, whatever lies around that node. Otherwise null.
const char* query_root_kind(const TSQuery* query);

#ifdef __cplusplus
}
#endif
