// The builtins that change where and how the shell goes on. Any other command is described in rules/programs.

#include "base/paths.h"
#include "base/strings.h"
#include "lower/escapes.h"
#include "match/path_patterns.h"
#include "shell/interpreter.h"

namespace guard::shell {
namespace {

constexpr std::string_view kDirectoryStack = "/directories";

std::span<const Word> operands_of(const std::vector<Word>& argv) {
  std::span<const Word> words = std::span(argv).subspan(1);
  while (!words.empty() && words[0].text.size() > 1 && words[0].view().starts_with('-')) {
    const bool ends_options = words[0].view() == "--";
    words = words.subspan(1);
    if (ends_options) break;
  }
  return words;
}

}  // namespace

void set_option(State& state, std::string_view name, bool is_on) {
  if (name == "e" || name == "errexit") state.exits_on_error = is_on;
  if (name == "u" || name == "nounset") state.rejects_unset = is_on;
  if (name == "a" || name == "allexport") state.exports_all = is_on;
}

std::optional<Flow> Interpreter::run_builtin(Command& command) {
  using Builtin = Flow (Interpreter::*)(Command&);
  static constexpr std::pair<std::string_view, Builtin> kBuiltins[] = {{"cd", &Interpreter::change_directory},
                                                                       {"pushd", &Interpreter::change_directory},
                                                                       {"popd", &Interpreter::change_directory},
                                                                       {"pwd", &Interpreter::print_cwd},
                                                                       {":", &Interpreter::leave},
                                                                       {"true", &Interpreter::leave},
                                                                       {"false", &Interpreter::leave},
                                                                       {"exit", &Interpreter::leave},
                                                                       {"return", &Interpreter::leave},
                                                                       {"break", &Interpreter::leave},
                                                                       {"continue", &Interpreter::leave},
                                                                       {"set", &Interpreter::set_options},
                                                                       {"shopt", &Interpreter::set_options},
                                                                       {"shift", &Interpreter::shift},
                                                                       {"eval", &Interpreter::evaluate},
                                                                       {"source", &Interpreter::source_file},
                                                                       {".", &Interpreter::source_file},
                                                                       {"trap", &Interpreter::set_trap},
                                                                       {"alias", &Interpreter::define_aliases},
                                                                       {"[", &Interpreter::test},
                                                                       {"test", &Interpreter::test},
                                                                       {"export", &Interpreter::declare},
                                                                       {"local", &Interpreter::declare},
                                                                       {"declare", &Interpreter::declare},
                                                                       {"typeset", &Interpreter::declare},
                                                                       {"readonly", &Interpreter::declare},
                                                                       {"unset", &Interpreter::unset},
                                                                       {"read", &Interpreter::read_input},
                                                                       {"mapfile", &Interpreter::read_input},
                                                                       {"readarray", &Interpreter::read_input},
                                                                       {"let", &Interpreter::assign_unknown},
                                                                       {"getopts", &Interpreter::assign_unknown},
                                                                       {"printf", &Interpreter::print_to_variable}};

  std::vector<Word>& argv = command.argv;
  size_t first = 0;
  while (first + 1 < argv.size() && is_one_of(argv[first].view(), {"command", "builtin"})) ++first;
  const std::string_view name = argv[first].view();
  const auto* found =
      std::find_if(std::begin(kBuiltins), std::end(kBuiltins), [&](auto& each) { return each.first == name; });
  if (found == std::end(kBuiltins) ||
      (name == "printf" && !(argv.size() > first + 2 && argv[first + 1].view() == "-v"))) {
    return std::nullopt;
  }
  argv.erase(argv.begin(), argv.begin() + static_cast<ptrdiff_t>(first));
  Invocation invocation = invocation_of(command, false);
  invocation.argv = argv;
  lowering.record(std::move(invocation));
  return with_assignments(command, [&](const State& start) {
    command.expansion.state = start;
    return (this->*found->second)(command);
  });
}

Flow Interpreter::change_directory(Command& command) {
  Expansion& expansion = command.expansion;
  const std::string_view name = command.argv[0].view();
  const std::span<const Word> operands = operands_of(command.argv);
  const std::string cwd = expansion.read_cwd();
  Value stack = name == "cd" ? Value() : expansion.read(kDirectoryStack);
  Text target = operands.empty() ? Text(Hole::kUnknown) : as_item(operands[0]);
  bool cannot_fail = false;
  if (name == "popd") {
    if (stack.is_unset()) return {.failed = expansion.state};
    target = stack.elements.back();
    stack.elements.pop_back();
    cannot_fail = true;
  } else if (name == "pushd") {
    stack.elements.emplace_back(cwd);
  } else if (operands.empty() || target.view() == "-") {
    target = expansion.read(operands.empty() ? "HOME" : "OLDPWD").scalar();
    cannot_fail = true;
  }

  const std::string next = changed_directory(cwd, target.view());
  const std::vector<std::string>& temp_roots = lowering.settings.temp_roots;
  cannot_fail |= (is_at_or_under(cwd, next) && (target.is_known() || next == cwd) && find_hole(next) != 0) ||
                 std::count(temp_roots.begin(), temp_roots.end(), next) > 0;
  State moved = expansion.state;
  store.assign(moved, "OLDPWD", Text(cwd));
  store.assign(moved, kCwd, Value::of(Text(next), expansion.follows_failure));
  if (name != "cd") store.assign(moved, kDirectoryStack, std::move(stack));
  return {moved, cannot_fail ? std::nullopt : std::optional(expansion.state)};
}

Flow Interpreter::print_cwd(Command& command) {
  const Text cwd = Text(command.expansion.read_cwd(), command.span).append("\n");
  const bool resolves_links = command.argv.back().view() == "-P";
  if (is_captured_) store.print(command.expansion.state, {resolves_links ? cwd.doubted() : cwd});
  return {command.expansion.state};
}

// The builtins that do nothing but end, or end something else.
Flow Interpreter::leave(Command& command) {
  const State& state = command.expansion.state;
  const std::string_view name = command.argv[0].view();
  if (name == ":" || name == "true") return {state};
  if (name == "false") return {.failed = state};
  const std::optional<long long> number = parse_integer(command.argv.size() > 1 ? command.argv[1].view() : "");
  if (name == "break" || name == "continue") {
    Loop* loop = process_.loop;
    if (loop == nullptr) return {state};
    for (long long level = 1; level < number.value_or(1) && loop->outer != nullptr; ++level) loop = loop->outer;
    store.merge_into(name == "break" ? loop->breaks : loop->continues, state);
    return {};
  }
  const Flow status = !number ? Flow::either(state) : *number == 0 ? Flow{state} : Flow{.failed = state};
  if (name == "return" && process_.returns != nullptr) {
    store.merge_into(*process_.returns, status);
    return {};
  }
  // Outside a function `return` is an error and the script goes on, unless this file is meant to be sourced.
  if (name == "return" && locals_ == nullptr && !lowering.settings.is_scan) return {.failed = state};
  exit_with(status);
  return {};
}

Flow Interpreter::set_options(Command& command) {
  State& state = command.expansion.state;
  const std::vector<Word>& argv = command.argv;
  if (argv[0].view() == "shopt") {
    for (const Word& word : argv) {
      state.expands_aliases |= word.view() == "expand_aliases";
      state.runs_last_stage |= word.view() == "lastpipe";
      // Under these, tests and variables come out otherwise than we work out.
      state.is_opaque |= is_one_of(word.view(), {"nocasematch", "lastpipe"});
    }
    return {state};
  }
  size_t at = 1;
  for (; at < argv.size() && argv[at].view() != "--" && argv[at].text.size() > 1 && contains("-+", argv[at].view()[0]);
       ++at) {
    const std::string_view letters = argv[at].view();
    for (size_t i = 1; i < letters.size(); ++i) {
      const bool names_option = letters[i] == 'o' && at + 1 < argv.size();
      set_option(state, names_option ? argv[++at].view() : letters.substr(i, 1), letters[0] == '-');
    }
  }
  if (at == argv.size()) return {state};
  Value arguments;
  for (at += argv[at].view() == "--" ? 1 : 0; at < argv.size(); ++at) arguments.elements.push_back(as_item(argv[at]));
  set_variable(command.expansion, kPositional, std::move(arguments));
  return {state};
}

Flow Interpreter::shift(Command& command) {
  Value arguments = command.expansion.read(kPositional);
  const std::optional<long long> count = command.argv.size() > 1 ? parse_integer(command.argv[1].view()) : 1;
  const auto known = static_cast<long long>(arguments.elements.size()) - (arguments.is_open_ended() ? 1 : 0);
  if (count && *count > known && !arguments.is_open_ended()) return {.failed = command.expansion.state};
  if (count) {
    arguments.elements.erase(arguments.elements.begin(), arguments.elements.begin() + std::clamp(*count, 0LL, known));
  } else {
    arguments.elements = {Text(Hole::kUnknown)};
  }
  store.assign(command.expansion.state, kPositional, std::move(arguments));
  return {command.expansion.state};
}

Flow Interpreter::evaluate(Command& command) {
  const size_t first = command.argv.size() > 1 && command.argv[1].view() == "--" ? 2 : 1;
  Context context = lowering.carried_by("eval", command.span, invocation_of(command, false).context);
  return run_here({.text = join_words(std::span(command.argv).subspan(first)),
                   .origin = command.span,
                   .context = std::move(context)},
                  command.expansion.state);
}

Flow Interpreter::source_file(Command& command) {
  const std::span<const Word> operands = operands_of(command.argv);
  if (operands.empty()) return {.failed = command.expansion.state};
  const Word& file = operands[0];
  Code code{.origin = command.span,
            .context = lowering.carried_by("source", command.span, invocation_of(command, true).context)};
  const bool reads_input = file.view() != "-" && is_stdin_path(file.view()) && context_.input;
  code.text = reads_input ? std::exchange(code.context.input, nullptr)->text
                          : lowering.files.content(absolute_path(code.context.cwd, file.view()), file.span, context_);
  std::vector<Text> arguments;
  for (const Word& word : operands.subspan(1)) arguments.push_back(as_item(word));
  return returning(command.expansion.state, arguments.empty() ? nullptr : &arguments,
                   [&](const State& start) { return run_here(std::move(code), start); });
}

Flow Interpreter::set_trap(Command& command) {
  State& state = command.expansion.state;
  if (command.argv.size() > 1 && is_one_of(command.argv[1].view(), {"-l", "-p"})) return {state};
  const std::span<const Word> operands = operands_of(command.argv);
  const bool resets = operands.size() < 2 || operands[0].view() == "-";
  for (const Word& signal : operands.subspan(operands.size() < 2 ? 0 : 1)) {
    const bool is_exit = signal.view() == "0" || to_upper(signal.view()) == "EXIT";
    // Any other signal may come or not, so one name serves them all.
    const std::string name(is_exit ? "/trap/exit" : signal.view() == "RETURN" ? kReturnTrap : "/trap/signal");
    if (!is_exit && store.get(state, name).first().scalar() != operands[0].text) run_trap(name, state);
    if (std::find(trap_names_.begin(), trap_names_.end(), name) == trap_names_.end()) trap_names_.push_back(name);
    if (resets) {
      store.restore(state, name, nullptr);
    } else {
      store.assign(state, name, operands[0].text);
    }
    if (!is_exit && !resets) doubt_assigned(operands[0].view(), state);
  }
  return {state};
}

// A signal may come at any point, so a flag that its action sets decides no test.
void Interpreter::doubt_assigned(std::string_view action, State& state) {
  lowering.budget.spend_on_bytes(action.size());
  for (const std::string_view word : split(action, "; \t\n")) {
    const std::optional<Assignment> assignment = as_assignment(Text(word));
    if (!assignment) continue;
    store.change(state, assignment->name, [](Value& value) {
      value = Value::of(value.scalar().empty() ? Text(Hole::kUnset) : value.scalar().doubted());
    });
  }
}

Flow Interpreter::define_aliases(Command& command) {
  for (const Word& word : operands_of(command.argv)) {
    const size_t equals = word.view().find('=');
    if (equals == std::string_view::npos) continue;
    store.assign(command.expansion.state, alias_variable(word.view().substr(0, equals)), word.text.substr(equals + 1));
  }
  return {command.expansion.state};
}

Flow Interpreter::test(Command& command) {
  std::span<const Word> words = std::span(command.argv).subspan(1);
  if (command.argv[0].view() == "[" && !words.empty()) words = words.first(words.size() - 1);
  return after_test(evaluate_test(words, false), command.expansion);
}

}  // namespace guard::shell
