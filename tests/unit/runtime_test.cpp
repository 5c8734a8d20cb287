// Our additions to the runtime read its private structures, so they are held to what it does without them.

#include <gtest/gtest.h>
#include <tree_sitter/api.h>

#include "base/error.h"
#include "base/files.h"
#include "base/json.h"
#include "base/strings.h"
#include "syntax/tree.h"

namespace guard {
namespace {

using PlainTree = std::unique_ptr<TSTree, void (*)(TSTree*)>;

// A parser with a logger takes no short cut.
PlainTree parse_the_long_way(Language language, std::string_view text) {
  const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
  ts_parser_set_language(parser.get(), grammar_of(language));
  ts_parser_set_logger(parser.get(), {nullptr, [](void*, TSLogType, const char*) {}});
  return {ts_parser_parse_string(parser.get(), nullptr, text.data(), text.size()), ts_tree_delete};
}

void expect_as_without_short_cuts(Language language, std::string_view text) {
  Budget budget;
  const Tree tree(language, text, budget);
  const PlainTree plain = parse_the_long_way(language, text);
  TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(plain.get()));
  const std::unique_ptr<TSTreeCursor, void (*)(TSTreeCursor*)> owner(&cursor, ts_tree_cursor_delete);
  for (const Node& node : std::span(&tree.root(), tree.root().descendant_count + 1)) {
    const TSNode theirs = ts_tree_cursor_current_node(&cursor);
    const char* field = ts_tree_cursor_current_field_name(&cursor);
    ASSERT_EQ(std::tuple(node.kind, node.field, node.begin, node.end, node.descendant_count + 1, node.is_named,
                         node.is_missing, node.has_error),
              std::tuple(std::string_view(ts_node_type(theirs)), std::string_view(field == nullptr ? "" : field),
                         ts_node_start_byte(theirs), ts_node_end_byte(theirs), ts_node_descendant_count(theirs),
                         ts_node_is_named(theirs), ts_node_is_missing(theirs), ts_node_has_error(theirs)))
        << name_of(language) << ": " << text.substr(0, 200);
    if (ts_tree_cursor_goto_first_child(&cursor)) continue;
    while (!ts_tree_cursor_goto_next_sibling(&cursor) && ts_tree_cursor_goto_parent(&cursor)) {
    }
  }
}

// Each file is also read in the wrong languages, which gives every kind of error recovery.
TEST(Runtime, ShortCutsKeepTheTreesOfFiles) {
  for (const Language language : {Language::kBash, Language::kPython, Language::kJavaScript}) {
    for (const char* path : {"setup.sh", "tests/e2e/support.py", "grammars/bash/grammar.js",
                             "grammars/bash/tests/heredocs.txt", "README.md"}) {
      expect_as_without_short_cuts(language, read_file(path, kMaxCommandBytes));
    }
  }
}

TEST(Runtime, ShortCutsKeepTheTreesOfCommands) {
  for (const char* path : {"corpus/grammar.jsonl", "corpus/nesting.jsonl", "corpus/shell.jsonl"}) {
    const std::string cases = read_file(path, kMaxCommandBytes);
    for (const std::string_view line : split(cases, "\n")) {
      expect_as_without_short_cuts(Language::kBash, Json::parse(line)["command"].text());
    }
  }
}

TEST(Runtime, ACharacterMayLieAcrossThePiecesOfTheText) {
  for (size_t size = 4085; size < 4095; ++size) {
    expect_as_without_short_cuts(Language::kBash, cat("echo ", std::string(size, 'a'), "😀 \"é😀\" b"));
  }
}

TEST(Runtime, ReadingAheadIsLimited) {
  const auto parse_comments = [](size_t count) {
    Budget budget;
    const Tree tree(Language::kPython,
                    cat("def f():\n a\n", join(std::vector<std::string_view>(count, " #c"), "\n"), "\n b"), budget);
  };
  EXPECT_NO_THROW(parse_comments(1000));
  EXPECT_THROW(parse_comments(200'000), Error);
}

}  // namespace
}  // namespace guard
