// The runtime reduces on a copy of the stack version, in case the parse is ambiguous there. Mostly it is not.

// The entry's action, if that is a reduction and there is no other. The runtime ignores a shift that repeats.
static const TSParseAction* sole_reduction(const TableEntry* entry) {
  const TSParseAction* actions = entry->actions;
  const bool is_alone =
      entry->action_count == 1 ||
      (entry->action_count == 2 && actions[1].type == TSParseActionTypeShift && actions[1].shift.repetition);
  return is_alone && actions[0].type == TSParseActionTypeReduce ? actions : NULL;
}

// How many stack nodes hold the `count` children on top, with the extras among them. Zero unless they form a plain
// chain that nothing else refers to, with no extra at its end.
static uint32_t chain_length(const StackNode* node, uint32_t count) {
  uint32_t length = 0;
  for (; count > 0; node = node->links[0].node, ++length) {
    if (node->link_count != 1 || node->ref_count != 1 || !node->links[0].subtree.ptr) return 0;
    const bool is_extra = ts_subtree_extra(node->links[0].subtree);
    if (is_extra && length == 0) return 0;
    count -= !is_extra;
  }
  return length;
}

// Makes one subtree of the chain. Its top node stays, since its position and error cost hold for the parent too.
static void reduce_chain(TSParser* parser, StackNode* top, uint32_t length, const TSParseAction* action,
                         bool is_fragile) {
  const size_t size = ts_subtree_alloc_size(length);
  SubtreeArray children = {ts_malloc(size), length, (uint32_t)(size / sizeof(Subtree))};
  StackNode* below = top;
  for (uint32_t i = length; i-- > 0;) {
    StackNode* node = below;
    children.contents[i] = node->links[0].subtree;
    below = node->links[0].node;
    if (node != top) ts_free(node);
  }

  const TSSymbol symbol = action->reduce.symbol;
  const MutableSubtree parent = ts_subtree_new_node(symbol, &children, action->reduce.production_id, parser->language);
  parent.ptr->fragile_left |= is_fragile;
  parent.ptr->fragile_right |= is_fragile;
  parent.ptr->parse_state = is_fragile ? TS_TREE_STATE_NONE : below->state;
  parent.ptr->dynamic_precedence += action->reduce.dynamic_precedence;

  top->links[0] = (StackLink){below, ts_subtree_from_mut(parent), false};
  top->state = ts_language_next_state(parser->language, below->state, symbol);
  top->node_count = below->node_count + stack__subtree_node_count(ts_subtree_from_mut(parent));
  top->dynamic_precedence = below->dynamic_precedence + parent.ptr->dynamic_precedence;
}

// Does the reductions that the lookahead leaves no doubt about, and brings `state` and `entry` up to date.
// It logs nothing, so a parser with a logger goes the long way; the tests compare the two.
static void reduce_in_place(TSParser* parser, Subtree lookahead, TSStateId* state, TableEntry* entry) {
  if (parser->stack->heads.size != 1 || !lookahead.ptr || parser->lexer.logger.log) return;
  StackNode* top = parser->stack->heads.contents[0].node;
  for (const TSParseAction* action; (action = sole_reduction(entry));) {
    const uint32_t length = chain_length(top, action->reduce.child_count);
    if (length == 0) return;
    reduce_chain(parser, top, length, action, entry->action_count > 1);
    *state = top->state;
    ts_language_table_entry(parser->language, *state, ts_subtree_leaf_symbol(lookahead), entry);
  }
}
