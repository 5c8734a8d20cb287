#include <gtest/gtest.h>
#include <tree_sitter/api.h>

#include "base/files.h"
#include "syntax/tree.h"

namespace guard {
namespace {

// Our walk reads the runtime's private structures, so it is held to what the public cursor says.
void expect_as_cursor(Language language, const std::string& path) {
  Budget budget;
  const Tree tree(language, read_file(path, kMaxCommandBytes), budget);
  TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree.handle()));
  for (const Node& node : std::span(&tree.root(), tree.root().descendant_count + 1)) {
    const TSNode theirs = ts_tree_cursor_current_node(&cursor);
    const char* field = ts_tree_cursor_current_field_name(&cursor);
    EXPECT_EQ(std::tuple(node.kind, node.field, node.begin, node.end, node.descendant_count + 1, node.is_named,
                         node.is_missing, node.has_error),
              std::tuple(std::string_view(ts_node_type(theirs)), std::string_view(field == nullptr ? "" : field),
                         ts_node_start_byte(theirs), ts_node_end_byte(theirs), ts_node_descendant_count(theirs),
                         ts_node_is_named(theirs), ts_node_is_missing(theirs), ts_node_has_error(theirs)))
        << path;
    if (ts_tree_cursor_goto_first_child(&cursor)) continue;
    while (!ts_tree_cursor_goto_next_sibling(&cursor) && ts_tree_cursor_goto_parent(&cursor)) {
    }
  }
  ts_tree_cursor_delete(&cursor);
}

// Each file is also read in the wrong languages, which gives every kind of error recovery.
TEST(TreeWalk, AgreesWithTheCursor) {
  for (const Language language : {Language::kBash, Language::kPython, Language::kJavaScript}) {
    for (const char* path : {"setup.sh", "tests/e2e/support.py", "grammars/bash/grammar.js"}) {
      expect_as_cursor(language, path);
    }
  }
}

}  // namespace
}  // namespace guard
