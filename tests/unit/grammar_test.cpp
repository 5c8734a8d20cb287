// Runs the cases in grammars/bash/tests, which are in tree-sitter's corpus format.

#include <gtest/gtest.h>
#include <tree_sitter/api.h>

#include "base/files.h"
#include "base/hash.h"
#include "base/strings.h"
#include "syntax/tree.h"

namespace guard {
namespace {

struct GrammarCase {
  std::string title;
  std::string input;
  std::string tree;
};

bool is_rule_of(std::string_view line, char mark) {
  return line.size() >= 3 && line.find_first_not_of(mark) == std::string_view::npos;
}

std::vector<GrammarCase> read_cases(const std::string& path) {
  std::vector<GrammarCase> cases;
  enum { kTitle, kInput, kTree } part = kTree;
  any_part(read_file(path, 1 << 20), '\n', [&](std::string_view line) {
    if (is_rule_of(line, '=')) {
      part = part == kTitle ? kInput : kTitle;
      if (part == kTitle) cases.emplace_back();
    } else if (part == kInput && is_rule_of(line, '-')) {
      part = kTree;
    } else if (!cases.empty()) {
      (part == kTitle   ? cases.back().title
       : part == kInput ? cases.back().input
                        : cases.back().tree) += cat(line, '\n');
    }
    return false;
  });
  return cases;
}

std::string normalized(std::string_view tree) { return replace_all(join(split(tree, kWhitespace), " "), " )", ")"); }

std::string s_expression(const Tree& tree) {
  const std::unique_ptr<char, void (*)(void*)> text(ts_node_string(ts_tree_root_node(tree.handle())), std::free);
  return text.get();
}

TEST(Grammar, GivesTheExpectedTrees) {
  size_t count = 0;
  for (const std::string& name : list_directory("grammars/bash/tests")) {
    for (GrammarCase& each : read_cases("grammars/bash/tests/" + name)) {
      each.input.pop_back();
      Budget budget;
      const Tree tree(Language::kBash, std::string_view(each.input).substr(each.input.starts_with('\n') ? 1 : 0),
                      budget);
      EXPECT_EQ(normalized(s_expression(tree)), normalized(each.tree)) << name << ": " << each.title;
      ++count;
    }
  }
  EXPECT_GT(count, 100U);
}

TEST(Grammar, TheGeneratedParserIsNotStale) {
  EXPECT_EQ(sha256(read_file("grammars/bash/grammar.js", 1 << 20)),
            read_file("grammars/bash/grammar.sha256", 1 << 10).substr(0, 64));
}

}  // namespace
}  // namespace guard
