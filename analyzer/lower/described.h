#pragma once

#include <optional>
#include <span>

#include "catalog/compiled.h"
#include "lower/lowering.h"
#include "match/command_query.h"

namespace guard {

// One invocation together with its description, which says what it runs, changes, requests and prints.
// Each of those is a file of its own.
class Described {
 public:
  Described(Lowering& lowering, int index, const Environment& environment);

  Output lower();

 private:
  // described.cpp
  void note_environment();
  [[nodiscard]] bool is_dry_run() const;
  [[nodiscard]] bool holds(const compiled::Query* condition) const {
    return queries_.matches(condition, invocation_, first_operand_);
  }
  [[nodiscard]] std::vector<Word> select(std::string_view selector) const;
  [[nodiscard]] std::vector<Word> select(const flatbuffers::String* selector) const { return select(view(selector)); }
  void select_term(std::string_view term, std::vector<Word>& words) const;
  [[nodiscard]] Text input_text() const;
  [[nodiscard]] std::string path_of(const Word& word) const;
  [[nodiscard]] Text content_of(const Word& file) const;

  // runs.cpp
  std::optional<Output> follow_runs();
  std::optional<Output> follow(const compiled::Run& run);
  std::optional<Output> follow_code(const compiled::Run& run, std::vector<Word> words, const Context& context,
                                    const Environment& environment);
  std::optional<Output> follow_git_alias(const compiled::Run& run);
  Output follow_unknown_program();
  [[nodiscard]] Code code_of(const compiled::Run& run, Text text, const Context& context) const;
  Context carried(const compiled::Run& run);
  Output run_command(std::vector<Word> argv, const Context& context, const Environment& environment,
                     std::vector<Assignment> assignments = {});

  // scripts.cpp
  Output follow_script(const compiled::Run& run, const Word& file, Context context, const Environment& environment);
  std::optional<Output> follow_package_script(const compiled::Run& run, const Word& name, const Context& context,
                                              const Environment& environment);
  std::optional<Output> follow_executable();

  // find.cpp, xargs.cpp
  Output follow_find(const Context& context);
  Output follow_xargs(const Context& context);
  Output follow_parallel(const Context& context);

  // changes.cpp
  void add_changes(const compiled::Change& change);
  void add_transfers(const compiled::Change& change, const std::vector<Word>& sources, Reach reach);
  void add_effect(Effect effect, const Word& word, bool may_be_remote = false);

  // requests.cpp
  void add_requests();

  // prints.cpp
  std::optional<Output> print();
  Output print(compiled::PrintKind kind, const std::vector<Word>& words);
  [[nodiscard]] Alternatives print_translated() const;
  Output print_temp_path(const std::vector<Word>& words);

  Lowering& lowering_;
  int index_;
  Invocation& invocation_;
  AssignedEnvironment environment_;
  QueryMatcher queries_;
  const compiled::Program* description_ = nullptr;  // the one whose entries are being followed
  size_t first_operand_ = 0;                        // where that one's operands start
};

}  // namespace guard
