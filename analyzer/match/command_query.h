#pragma once

#include "catalog/compiled.h"
#include "match/path_judge.h"
#include "model/analysis.h"

namespace guard {

// Answers command queries, for rules and for the conditions in descriptions alike.
class QueryMatcher {
 public:
  QueryMatcher(const Analysis& analysis, PathJudge& paths) : analysis_(analysis), paths_(paths) {}

  // A null query always matches. One without a subcommand of its own sees the operands from `first_operand` on.
  [[nodiscard]] bool matches(const compiled::Query* query, const Invocation& invocation,
                             size_t first_operand = 0) const;
  [[nodiscard]] bool matches(const compiled::Query& query, const Effect& effect) const;
  [[nodiscard]] bool matches(const compiled::Query& query, const Statement& statement) const;
  [[nodiscard]] bool matches(const compiled::Query& query, const Event& event) const;
  [[nodiscard]] bool matches(const compiled::Query& query, const Context& context) const;

 private:
  using Operands = std::span<const Operand>;

  [[nodiscard]] bool matches_from(const compiled::Query& query, const Invocation& invocation, Operands operands) const;
  [[nodiscard]] bool matches_after_subcommand(const compiled::Query& query, const Invocation& invocation,
                                              Operands operands) const;
  [[nodiscard]] bool matches_operands(const compiled::Query& query, const Invocation& invocation,
                                      Operands operands) const;

  const Analysis& analysis_;
  PathJudge& paths_;
};

}  // namespace guard
