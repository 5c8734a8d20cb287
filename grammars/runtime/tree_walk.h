// Lists a tree's nodes as a cursor would, but faster: a cursor works out each fact from the stack anew.
#pragma once

#include <stdbool.h>
#include <tree_sitter/api.h>

#ifdef __cplusplus
extern "C" {
#endif

struct WalkedNode {
  const char* kind;
  const char* field;  // empty for none
  uint32_t begin;
  uint32_t end;
  uint32_t descendant_count;
  bool is_named;
  bool is_missing;
  bool has_error;
};

// Visits each node before its descendants. False, and cut short, when nodes nest deeper than `max_depth`.
bool tree_walk(const TSTree* tree, uint32_t max_depth, void (*visit)(void* sink, const struct WalkedNode* node),
               void* sink);

#ifdef __cplusplus
}
#endif
