#include "syntax/tree.h"

#include <ascii_lexing.h>
#include <tree_sitter/api.h>
#include <tree_walk.h>

#include "base/strings.h"

namespace guard {
namespace {

// The parser reports progress every hundred operations.
constexpr unsigned kReportsPerClockCheck = 32;

// A scanner may read far ahead for each token, as Python's does in a run of comments. The text is handed out in
// pieces, so that this work can be counted.
constexpr size_t kPieceBytes = 4096;
constexpr size_t kSpareBytesRead = 32 << 20;
constexpr size_t kReadsOfEachByte = 16;

struct Parse {
  [[nodiscard]] bool has_read_too_much() const { return bytes_read > kSpareBytesRead + kReadsOfEachByte * text.size(); }

  std::string_view text;
  Budget& budget;
  unsigned reports = 0;
  size_t bytes_read = 0;
};

const char* read_text(void* payload, uint32_t offset, TSPoint /*position*/, uint32_t* size) {
  Parse& parse = *static_cast<Parse*>(payload);
  const std::string_view piece =
      parse.text.substr(std::min<size_t>(offset, parse.text.size()), parse.has_read_too_much() ? 0 : kPieceBytes);
  parse.bytes_read += * size = piece.size();
  return piece.data();
}

bool should_stop(TSParseState* state) {
  Parse& parse = *static_cast<Parse*>(state->payload);
  return parse.has_read_too_much() || (++parse.reports % kReportsPerClockCheck == 0 && parse.budget.is_out_of_time());
}

TSTree* parse(Language language, std::string_view text, Budget& budget) {
  thread_local const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(with_ascii_advance(ts_parser_new()),
                                                                           ts_parser_delete);
  ts_parser_set_language(parser.get(), grammar_of(language));
  Parse parse{text, budget};
  TSTree* tree = ts_parser_parse_with_options(parser.get(), nullptr, {&parse, read_text, TSInputEncodingUTF8, nullptr},
                                              {&parse, should_stop});
  if (!parse.has_read_too_much()) return tree;
  ts_tree_delete(tree);
  return nullptr;
}

void add_node(void* nodes, const WalkedNode* node) {
  static_cast<std::vector<Node>*>(nodes)->push_back({.kind = node->kind,
                                                     .field = node->field,
                                                     .begin = node->begin,
                                                     .end = node->end,
                                                     .descendant_count = node->descendant_count,
                                                     .is_named = node->is_named,
                                                     .is_missing = node->is_missing,
                                                     .has_error = node->has_error});
}

template <typename Predicate>
const Node* find_child(const Node& parent, Predicate predicate) {
  for (const Node& child : parent.children()) {
    if (predicate(child)) return &child;
  }
  return nullptr;
}

bool is_named_code(const Node& node) { return node.is_named && node.kind != "comment"; }

}  // namespace

std::vector<const Node*> Node::named_children() const {
  std::vector<const Node*> named;
  for (const Node& child : children()) {
    if (is_named_code(child)) named.push_back(&child);
  }
  return named;
}

const Node* Node::child_in(std::string_view field_name) const {
  return find_child(*this, [&](const Node& child) { return child.field == field_name; });
}

const Node* Node::child_of_kind(std::string_view kind_name) const {
  return find_child(*this, [&](const Node& child) { return child.kind == kind_name; });
}

const Node* Node::first_named_child() const { return find_child(*this, is_named_code); }

Tree::Tree(Language language, std::string_view text, Budget& budget)
    : handle_(parse(language, text, budget), ts_tree_delete) {
  if (!handle_) reach_limit("it takes too long to parse");
  budget.spend_on_bytes(text.size());
  flatten();
}

void Tree::flatten() {
  // With room for all, nothing throws through the C code.
  nodes_.reserve(ts_node_descendant_count(ts_tree_root_node(handle_.get())));
  if (!tree_walk(handle_.get(), kMaxSyntaxDepth, add_node, &nodes_)) {
    reach_limit(cat("it nests more than ", kMaxSyntaxDepth, " levels deep"));
  }
}

}  // namespace guard
