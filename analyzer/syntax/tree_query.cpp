#include "syntax/tree_query.h"

#include <query_image.h>
#include <query_roots.h>

#include "base/error.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "syntax/regex.h"

namespace guard {
namespace {

struct Predicate {
  struct Operand {
    std::string_view text;  // a capture's name, or a literal
    bool is_capture;
  };
  std::string_view name;  // without `not-`
  bool is_negated = false;
  std::vector<Operand> operands;
};

std::string_view capture_name(const TSQuery* query, uint32_t id) {
  uint32_t size = 0;
  const char* name = ts_query_capture_name_for_id(query, id, &size);
  return {name, size};
}

std::string_view literal(const TSQuery* query, uint32_t id) {
  uint32_t size = 0;
  const char* text = ts_query_string_value_for_id(query, id, &size);
  return {text, size};
}

std::vector<Predicate> predicates_of(const TSQuery* query, uint32_t pattern) {
  uint32_t count = 0;
  const TSQueryPredicateStep* steps = ts_query_predicates_for_pattern(query, pattern, &count);
  std::vector<Predicate> predicates;
  bool is_first = true;
  for (const TSQueryPredicateStep& step : std::span(steps, count)) {
    if (is_first) {
      const std::string_view name = literal(query, step.value_id);
      const bool is_negated = name.starts_with("not-");
      predicates.push_back({.name = name.substr(is_negated ? 4 : 0), .is_negated = is_negated});
    } else if (step.type == TSQueryPredicateStepTypeCapture) {
      predicates.back().operands.push_back({capture_name(query, step.value_id), true});
    } else if (step.type == TSQueryPredicateStepTypeString) {
      predicates.back().operands.push_back({literal(query, step.value_id), false});
    }
    is_first = step.type == TSQueryPredicateStepTypeDone;
  }
  return predicates;
}

std::optional<std::string> fault_in(const Predicate& predicate) {
  const auto& operands = predicate.operands;
  if (!is_one_of(predicate.name, {"eq?", "match?", "any-of?"})) {
    return cat("unknown predicate #", predicate.name, "; use #eq?, #match? or #any-of?");
  }
  if (operands.size() < 2 || !operands[0].is_capture || (predicate.name != "any-of?" && operands.size() > 2)) {
    return cat('#', predicate.name, " takes a capture and then a value");
  }
  if (predicate.name != "match?") return std::nullopt;
  if (operands[1].is_capture) return "#match? takes a regex in quotes";
  const auto error = regex_error(operands[1].text);
  return error ? "bad regex: " + *error : error;
}

bool holds(const Predicate& predicate, const std::vector<QueryCapture>& captures, std::string_view text) {
  const auto text_of = [&](const QueryCapture& capture) {
    return text.substr(capture.begin, capture.end - capture.begin);
  };
  const auto agrees = [&](std::string_view subject, const Predicate::Operand& operand) {
    if (predicate.name == "match?") return regex_search(operand.text, subject).has_value();
    if (!operand.is_capture) return subject == operand.text;
    return std::any_of(captures.begin(), captures.end(), [&](const QueryCapture& other) {
      return other.name == operand.text && text_of(other) == subject;
    });
  };
  return std::all_of(captures.begin(), captures.end(), [&](const QueryCapture& capture) {
    if (capture.name != predicate.operands[0].text) return true;
    return predicate.is_negated != std::any_of(predicate.operands.begin() + 1, predicate.operands.end(),
                                               [&](const auto& operand) { return agrees(text_of(capture), operand); });
  });
}

[[noreturn]] void fail_at(std::string_view source, size_t offset, const std::string& cause) {
  const std::string_view before = source.substr(0, offset);
  throw Error(ErrorCode::kInvalidQuery, cause, "", 1 + std::count(before.begin(), before.end(), '\n'));
}

std::string_view describe(TSQueryError error) {
  switch (error) {
    case TSQueryErrorNodeType: return "unknown node kind";
    case TSQueryErrorField: return "unknown field";
    case TSQueryErrorCapture: return "unknown capture";
    case TSQueryErrorStructure: return "a shape that the grammar cannot produce";
    default: return "bad syntax";
  }
}

bool should_stop(TSQueryCursorState* state) {
  auto& [budget, reports] = *static_cast<std::pair<Budget*, unsigned>*>(state->payload);
  return ++reports % 64 == 0 && budget->is_out_of_time();
}

std::vector<TSNode> nodes_of_kind(const Tree& tree, std::string_view kind, Budget& budget) {
  TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree.handle()));
  const std::unique_ptr<TSTreeCursor, void (*)(TSTreeCursor*)> owner(&cursor, ts_tree_cursor_delete);
  std::vector<TSNode> nodes;
  for (const Node& node : std::span(&tree.root(), tree.root().descendant_count + 1)) {
    if (node.kind != kind) continue;
    budget.spend();
    ts_tree_cursor_goto_descendant(&cursor, &node - &tree.root());
    nodes.push_back(ts_tree_cursor_current_node(&cursor));
  }
  return nodes;
}

}  // namespace

TreeQuery::TreeQuery(TSQuery* query) : query_(query, ts_query_delete) {}

TreeQuery TreeQuery::compile(Language language, std::string_view source) {
  if (grammar_of(language) == nullptr) fail_at(source, 0, cat("there is no grammar for ", name_of(language)));
  uint32_t offset = 0;
  TSQueryError error = TSQueryErrorNone;
  TreeQuery compiled(ts_query_new(grammar_of(language), source.data(), source.size(), &offset, &error));
  const TSQuery* query = compiled.query_.get();
  if (query == nullptr) {
    const std::string_view rest = source.substr(std::min<size_t>(offset, source.size()));
    fail_at(source, offset,
            cat("bad query: ", describe(error),
                rest.empty() ? " at its end" : cat(" at `", abbreviate(rest.substr(0, rest.find('\n')), 30), '`')));
  }
  for (uint32_t pattern = 0; pattern < ts_query_pattern_count(query); ++pattern) {
    for (const Predicate& predicate : predicates_of(query, pattern)) {
      if (const auto fault = fault_in(predicate)) {
        fail_at(source, ts_query_start_byte_for_pattern(query, pattern), "bad query: " + *fault);
      }
    }
  }
  return compiled;
}

std::string TreeQuery::image() const {
  std::string image;
  const auto append = [](void* sink, const void* bytes, size_t size) {
    if (size > 0) static_cast<std::string*>(sink)->append(static_cast<const char*>(bytes), size);
  };
  query_image_save(query_.get(), append, &image);
  return image;
}

TreeQuery TreeQuery::load(Language language, std::string_view image) {
  TreeQuery loaded(query_image_load(grammar_of(language), image.data(), image.size()));
  if (!loaded.query_) throw Error(ErrorCode::kInternal, "a compiled query is damaged");
  return loaded;
}

bool TreeQuery::has_captures() const { return ts_query_capture_count(query_.get()) > 0; }

std::vector<std::vector<QueryCapture>> TreeQuery::matches(const Tree& tree, std::string_view text,
                                                          Budget& budget) const {
  const std::unique_ptr<TSQueryCursor, void (*)(TSQueryCursor*)> cursor(ts_query_cursor_new(), ts_query_cursor_delete);
  std::pair<Budget*, unsigned> progress(&budget, 0);
  const TSQueryCursorOptions options{&progress, should_stop};

  // The runtime's walk over a whole tree costs half as much as parsing it, and our array finds the starts for nothing.
  const char* kind = query_root_kind(query_.get());
  if (kind != nullptr) ts_query_cursor_set_max_start_depth(cursor.get(), 0);
  const std::vector<TSNode> starts =
      kind != nullptr ? nodes_of_kind(tree, kind, budget) : std::vector{ts_tree_root_node(tree.handle())};

  std::vector<std::vector<QueryCapture>> found;
  for (const TSNode& start : starts) {
    ts_query_cursor_exec_with_options(cursor.get(), query_.get(), start, &options);
    for (TSQueryMatch match; ts_query_cursor_next_match(cursor.get(), &match);) {
      budget.spend(1 + match.capture_count);
      std::vector<QueryCapture> captures;
      for (const TSQueryCapture& capture : std::span(match.captures, match.capture_count)) {
        captures.push_back({capture_name(query_.get(), capture.index), ts_node_type(capture.node),
                            ts_node_start_byte(capture.node), ts_node_end_byte(capture.node)});
      }
      const std::vector<Predicate> predicates = predicates_of(query_.get(), match.pattern_index);
      if (std::all_of(predicates.begin(), predicates.end(), [&](auto& each) { return holds(each, captures, text); })) {
        found.push_back(std::move(captures));
      }
    }
  }
  if (progress.second >= 64 && budget.is_out_of_time()) reach_limit("it takes too much CPU time to match");
  return found;
}

}  // namespace guard
