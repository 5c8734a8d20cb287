#pragma once

#include <deque>

#include "embedded/process.h"
#include "embedded/variables.h"
#include "embedded/windows_syntax.h"

namespace guard::embedded::windows {

// Runs through PowerShell or cmd. Described cmdlets and built-ins become calls, and the rest programs.
class Shell {
 public:
  Shell(Process& process, const Source& source);

  void lower();

 private:
  using Terms = std::span<const Term>;

  struct Function {
    const Commands* parameters = nullptr;
    const Commands* body = nullptr;
    bool is_running = false;
    bool was_called = false;
  };

  // windows_statements.cpp
  Value run(std::span<const Command> commands);
  Value run_statement(Terms terms, bool is_invoked);
  Terms after_cmd_lead_in(Terms terms);
  void bind_loop(const Term& header);
  void define_function(Terms terms);
  Value call_function(Function& function, const Call* call);

  // windows_words.cpp
  Value value_of(const Term& term);
  Value value_of(const Part& part);
  Values values_of(Terms terms);
  Values arguments_in(const Part& group);
  Value expression(Terms terms);
  Value member(const Value& object, std::string_view name, const Part* arguments, Span span);
  Value variable(std::string_view name);

  // windows_commands.cpp
  Value run_command(Terms terms);
  Value call_described(const Catalog::Description& description, Call call);
  Call bound(const compiled::Program* description, const Values& words);
  Value as_unix_path(const Value& value) const;

  Process& process_;
  Budget& budget_;
  const Source& source_;
  bool is_cmd_;
  Commands program_;
  Variables variables_;
  std::map<std::string, Function> functions_;
  std::deque<Scope> tables_;
  std::vector<std::string> folders_;  // to go back to
  std::optional<Value> piped_;        // what the command before gives to this one
};

// In lower case, without the scope, or the `@` that keeps cmd from echoing.
std::string name_in(std::string_view written);

}  // namespace guard::embedded::windows
