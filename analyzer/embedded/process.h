#pragma once

#include <forward_list>

#include "embedded/local_modules.h"
#include "embedded/value.h"
#include "lower/lowering.h"

namespace guard::embedded {

// The name of a list that is the command line, or a slice of it.
inline constexpr std::string_view kCommandLine = "command line";

// A longer name of a library call is cut.
inline constexpr size_t kMaxNameBytes = 200;

// What follows the last dot: a call's own name, or a file's extension.
inline std::string_view last_part(std::string_view name) { return name.substr(name.rfind('.') + 1); }

// The interpreter's process, as code in any language sees it: its folder, its variables and its output.
class Process {
 public:
  Process(Lowering& lowering, const Code& code, const Environment& environment)
      : lowering(lowering), code(code), context(code.context), environment_(environment) {}

  // Whether a rule or a description is about the call with this full name.
  [[nodiscard]] bool knows(std::string_view name) const;

  // Lowers a call, once for each value that its arguments may have. Gives what it prints or fetches.
  Value invoke(std::string_view name, const Call& call);

  // Lowers a program that the code starts by itself. Gives what it prints.
  Value start(const Values& argv, Span span);

  // Grants the steps for code of this many nodes or tokens. Past them, the turns of a loop are taken together.
  void allow_for(size_t nodes);
  bool must_economize();

  // Whether to evaluate this call of the code's own function. Inside that function, or once steps are short, only
  // if it passes text that no such call has passed.
  bool is_worth_calling(const void* function, const Call* call, bool is_recursive = false);

  // Null for one that is known not to be set.
  [[nodiscard]] Value variable(std::string_view name) const;
  void set_variable(std::string name, const Value& value);

  [[nodiscard]] Value temp_folder() const;
  [[nodiscard]] Value script_path() const;
  [[nodiscard]] Value absolute(const Value& path) const;
  [[nodiscard]] Value with_home_expanded(const Value& path) const;

  // The command line: `leading` words, such as the script's name, then the code's own arguments.
  [[nodiscard]] Value arguments(Values leading) const;

  [[nodiscard]] Value input() const;
  Value read_file(const Value& path, Span from);
  void change_directory(const Value& path);
  void print(const Value& text);

  // Keeps a call's arguments for as long as the code runs.
  const Call* keep(Call call);

  // Code runs here that nothing accounts for.
  void note_opaque(Span span);

  [[nodiscard]] Output output() const;

  Lowering& lowering;
  const Code& code;
  Context context;
  bool has_changed_arguments = false;
  const LocalModule* module = nullptr;  // the one whose code is running; null for the main one

 private:
  Value invoke_settled(std::string_view name, const Call& call, const Values& arguments, bool is_guess);

  Value lower(Invocation invocation);

  const Environment& environment_;
  size_t allowance_ = 0;
  std::set<std::pair<const void*, size_t>> calls_;  // each function with a hash of the text that it was passed
  std::vector<Assignment> assignments_;
  std::forward_list<Call> kept_;
  Text printed_;
  bool is_opaque_ = false;
  bool may_print_more_ = false;
};

// As JSON, which is how a request's body or a query's filter is matched.
Text as_json(const Value& value, int depth = 0);

}  // namespace guard::embedded
