#include "tree_walk.h"

// A subtree whose children are being walked. Hidden ones pass their field on to their children.
typedef struct {
  Subtree subtree;
  uint32_t child;
  uint32_t structural_child;  // leaves out extras, such as comments
  uint32_t position;          // where the last child ended, or at first where the subtree starts
  uint32_t depth;
  TSFieldId field;
} WalkFrame;

static TSFieldId field_of_next_child(const TSLanguage* language, const WalkFrame* frame) {
  const TSFieldMapEntry *entry, *end;
  ts_language_field_map(language, frame->subtree.ptr->production_id, &entry, &end);
  for (; entry < end; ++entry) {
    if (!entry->inherited && entry->child_index == frame->structural_child) return entry->field_id;
  }
  return frame->field;
}

static inline struct WalkedNode walked(const TSLanguage* language, Subtree subtree, TSSymbol alias, TSFieldId field,
                                       uint32_t begin) {
  return (struct WalkedNode){
      .kind = ts_language_symbol_name(language, alias ? alias : ts_subtree_symbol(subtree)),
      .field = field ? language->field_names[field] : "",
      .begin = begin,
      .end = begin + ts_subtree_size(subtree).bytes,
      .descendant_count = ts_subtree_visible_descendant_count(subtree),
      .is_named = alias ? ts_language_symbol_metadata(language, alias).named : ts_subtree_named(subtree),
      .is_missing = ts_subtree_missing(subtree),
      .has_error = ts_subtree_error_cost(subtree) > 0,
  };
}

bool tree_walk(const TSTree* tree, uint32_t max_depth, void (*visit)(void* sink, const struct WalkedNode* node),
               void* sink) {
  const TSLanguage* language = tree->language;
  struct WalkedNode node = walked(language, tree->root, 0, 0, ts_subtree_padding(tree->root).bytes);
  visit(sink, &node);
  Array(WalkFrame) stack = array_new();
  array_push(&stack, ((WalkFrame){.subtree = tree->root, .position = node.begin, .depth = 1}));
  while (stack.size > 0 && array_back(&stack)->depth <= max_depth) {
    WalkFrame* frame = array_back(&stack);
    if (frame->child == ts_subtree_child_count(frame->subtree)) {
      --stack.size;
      continue;
    }
    const Subtree child = ts_subtree_children(frame->subtree)[frame->child];
    const uint32_t begin = frame->position + (frame->child++ == 0 ? 0 : ts_subtree_padding(child).bytes);
    frame->position = begin + ts_subtree_size(child).bytes;
    TSSymbol alias = 0;
    TSFieldId field = 0;
    if (!ts_subtree_extra(child)) {
      // Most productions have neither aliases nor fields, and share the ID 0.
      const uint16_t production = frame->subtree.ptr->production_id;
      if (production) alias = ts_language_alias_at(language, production, frame->structural_child);
      field = production ? field_of_next_child(language, frame) : frame->field;
      ++frame->structural_child;
    }
    const bool is_visible = alias || ts_subtree_visible(child);
    if (is_visible) {
      node = walked(language, child, alias, field, begin);
      visit(sink, &node);
    }
    if (ts_subtree_visible_descendant_count(child) == 0) continue;
    const WalkFrame below = {child, 0, 0, begin, frame->depth + is_visible, is_visible ? 0 : field};
    if (frame->child == frame->subtree.ptr->child_count) {
      *frame = below;
    } else {
      array_push(&stack, below);
    }
  }
  const bool is_complete = stack.size == 0;
  array_delete(&stack);
  return is_complete;
}
