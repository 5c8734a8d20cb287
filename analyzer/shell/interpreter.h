#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "base/scoped.h"
#include "lower/lowering.h"
#include "match/path_patterns.h"
#include "shell/arrays.h"
#include "shell/conditions.h"
#include "shell/expansion.h"

namespace guard::shell {

// The front end for bash.
Output lower_bash(Lowering& lowering, const Code& code, const Environment& environment);

// One option of `set`, by its letter or its name.
void set_option(State& state, std::string_view name, bool is_on);

// One shell process, run on possible values. A statement takes a state and gives the states for its success and
// its failure; `exit`, `return`, `break` and `continue` leave theirs with whatever they end.
class Interpreter {
 public:
  Interpreter(Lowering& lowering, const Environment& environment)
      : lowering(lowering), store(environment, lowering.budget), environment_(environment) {}

  Output run_program(const Code& code);

  // What follows is for Expansion.
  [[nodiscard]] const Source& source() const { return *source_; }
  [[nodiscard]] const Context& context() const { return context_; }
  [[nodiscard]] const Node* heredoc_body(const Node& redirect) const;
  std::vector<Outcome> substitute(const Node& node, bool is_quoted, const State& state);

  // Parses text that a node holds, such as what is between backticks, the first time that the node is met.
  const Source& parse_once(const Node& holder, const std::function<Text()>& text);

  // The variable that a name reference leads to, which holds its name; otherwise `name` itself.
  std::string target_of(std::string_view name, Expansion& expansion);

  // The variable, if it came from outside, has turned out not to be empty.
  void note_filled(State& state, std::string_view name);

  struct InSource : Scoped<const Source*> {
    InSource(Interpreter& shell, const Source& source) : Scoped(shell.source_, &source) {}
  };

  Lowering& lowering;
  Store store;

 private:
  using Body = std::function<Flow(const State&)>;
  using Saved = std::map<std::string, const Variable*, std::less<>>;

  struct Loop {
    Loop* outer = nullptr;
    std::optional<State> breaks;
    std::optional<State> continues;
  };

  // What belongs to one process, and starts anew in a subshell.
  struct Process {
    Flow exits;
    std::optional<State> trapped_exits;
    Flow* returns = nullptr;
    Loop* loop = nullptr;
  };

  struct Function {
    const Source* source;
    const Node* definition;
    int calls = 0;
    int running = 0;
    size_t argument_count = 0;  // of the innermost call that is running
    bool has_returned = false;
  };

  // A simple command after expansion.
  struct Command {
    Expansion& expansion;
    std::vector<Word> argv;
    std::vector<Assignment> assignments;
    Span span;
  };

  // statements.cpp
  Flow run(const Node& node, const State& state);
  Flow run_sequence(const Node& parent, const State& state, std::optional<std::string_view> field = std::nullopt);
  Flow run_recovered(const Node& node, const State& state);
  Flow run_list(const Node& node, const State& state);
  Flow run_pipeline(const Node& node, const State& state);
  Flow run_if(const Node& node, const State& state);
  Flow run_case(const Node& node, const State& state);
  Flow run_arithmetic(const Node& node, const State& state);
  Flow run_test(const Node& node, const State& state);
  Flow run_condition(const Node& node, const State& state);
  Flow after_test(const Truth& truth, const Expansion& expansion);
  Flow checked(Flow flow);
  [[nodiscard]] bool trusts_tests(const State& state) const;

  // loops.cpp
  Flow run_while(const Node& node, const State& state);
  [[nodiscard]] std::vector<std::shared_ptr<const Stream>> inputs_of_iterations(const Node& loop) const;
  Flow run_for(const Node& node, const State& state);
  State run_items(const Node& node, const std::vector<Word>& items, const State& state, Loop& loop);
  std::optional<State> run_body(const Node& node, const std::optional<State>& state, Loop& loop);
  State repeat(const State& state, const std::function<std::optional<State>(const State&)>& iteration);

  // interpreter.cpp
  const Source& parse(const Code& code);
  Flow for_each_expansion(const State& state, const std::function<Flow(Expansion&)>& body);
  Flow in_subshell(const State& state, const Body& body);
  // Gives all that may have been printed as one text, which is what a pipe or a file gets.
  Flow capturing(const State& state, const Body& body, Text& printed);
  Flow run_here(Code code, const State& state);
  State with_startup_file(const Code& code, const State& state);
  Flow finish(const Flow& last);
  void exit_with(const Flow& flow);
  void run_trap(const std::string& name, const State& state);
  [[nodiscard]] bool is_frugal() const;

  // commands.cpp
  Flow run_command(const Node& node, Expansion& expansion);
  std::optional<Flow> expand_alias(Command& command);
  Flow dispatch(Command& command);
  [[nodiscard]] bool gives_up(const Invocation& invocation, const State& state) const;
  Flow run_external(Command& command);
  Flow with_assignments(Command& command, const Body& body);
  Invocation invocation_of(Command& command, bool needs_cwd);

  // assignments.cpp
  [[nodiscard]] std::string assigned_name(const Node& assignment) const;
  void assign(const Node& assignment, Expansion& expansion);
  void change_array(Expansion& expansion, std::string_view name, const std::function<void(Value&)>& edit);
  bool change_element(Expansion& expansion, std::string_view word, const std::optional<Text>& text);
  void set_variable(Expansion& expansion, std::string_view name, Value value);

  // redirections.cpp
  Flow with_redirections(const Node& node, Expansion& expansion, const std::function<Flow()>& body);
  void read_from(const Redirection& redirection, const std::string& path);
  void write_to(const Redirection& redirection, const std::string& path, const Text& text, int invocation);

  // functions.cpp
  Flow define(const Node& definition, State state);
  std::optional<Flow> call_function(Command& command);
  Flow call(Function& function, const std::vector<Text>& arguments, Span span, const State& state);
  Flow returning(const State& state, const std::vector<Text>* arguments, const Body& body);
  void call_the_uncalled(const State& state);
  void restore(Flow& flow, const Saved& saved);

  // builtins.cpp
  std::optional<Flow> run_builtin(Command& command);
  Flow change_directory(Command& command);
  Flow leave(Command& command);
  Flow set_options(Command& command);
  Flow shift(Command& command);
  Flow evaluate(Command& command);
  Flow source_file(Command& command);
  Flow set_trap(Command& command);
  void doubt_assigned(std::string_view action, State& state);
  Flow define_aliases(Command& command);
  Flow test(Command& command);
  Flow print_cwd(Command& command);

  // variable_builtins.cpp
  Flow declare(Command& command);
  Flow unset(Command& command);
  Flow read_input(Command& command);
  Flow print_to_variable(Command& command);
  Flow assign_unknown(Command& command);

  const Environment& environment_;
  const Source* source_ = nullptr;
  Context context_;
  Process process_;
  Saved* locals_ = nullptr;                // of the function being run
  const Node* declaration_ = nullptr;      // the command being run, whose assignments `declare` carries out
  std::vector<Redirection> redirections_;  // likewise
  std::vector<std::string> producers_;     // the programs that the pipeline stage being run has started
  bool is_condition_ = false;              // so `set -e` does not apply
  bool is_fallback_ = false;               // a lone command after `||`
  bool is_captured_ = false;
  bool has_references_ = false;
  bool is_in_rough_loop_ = false;  // one whose body is run only once, so its values may be stale
  int loop_depth_ = 0;
  size_t unrolled_ = 1;  // the product of the lengths of the enclosing `for` lists
  std::vector<std::string> trap_names_;
  std::map<Span, Function> functions_;
  std::map<const Node*, const Node*> heredoc_bodies_;
  std::map<const Node*, const Source*> parsed_;
};

}  // namespace guard::shell
