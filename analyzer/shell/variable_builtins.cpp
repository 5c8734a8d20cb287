// The builtins that set variables.

#include "base/strings.h"
#include "lower/escapes.h"
#include "shell/interpreter.h"

namespace guard::shell {
namespace {

// A builtin's options, as letters, and the words after them.
struct BuiltinArguments {
  BuiltinArguments(const std::vector<Word>& argv, std::string_view with_value) {
    size_t at = 1;
    for (; at < argv.size() && argv[at].text.size() > 1 && argv[at].view().starts_with('-'); ++at) {
      const std::string_view cluster = argv[at].view();
      const size_t valued = std::min(cluster.find_first_of(with_value), cluster.size());
      letters += cluster.substr(1, valued);
      if (valued == cluster.size()) continue;
      const bool is_attached = valued + 1 < cluster.size() || at + 1 == argv.size();
      values[cluster[valued]] = is_attached ? cluster.substr(valued + 1) : argv[++at].view();
    }
    operands = std::span(argv).subspan(at);
  }

  [[nodiscard]] bool has(char letter) const { return contains(letters, letter); }

  std::string letters;
  std::map<char, std::string_view> values;
  std::span<const Word> operands;
};

// Set while the variable is a name reference.
std::string reference_variable(std::string_view name) { return cat("/reference/", name); }

// At most `most` parts between separators; the last takes the rest.
std::vector<Text> split_text(const Text& text, std::string_view separators, size_t most) {
  std::vector<Text> parts;
  const std::string_view bytes = text.view();
  for (size_t at = 0;
       parts.size() < most && (at = bytes.find_first_not_of(separators, at)) != std::string_view::npos;) {
    const bool is_last = parts.size() + 1 == most;
    const size_t end =
        is_last ? bytes.find_last_not_of(separators) + 1 : std::min(bytes.find_first_of(separators, at), bytes.size());
    parts.push_back(text.substr(at, end - at));
    at = end;
  }
  return parts;
}

}  // namespace

Flow Interpreter::declare(Command& command) {
  Expansion& expansion = command.expansion;
  State& state = expansion.state;
  const std::string_view keyword = command.argv[0].view();
  const BuiltinArguments arguments(command.argv, "");
  const bool is_local = locals_ != nullptr && !arguments.has('g') && keyword != "export" && keyword != "readonly";
  const bool exports = keyword == "export" ? !arguments.has('n') : arguments.has('x');

  const auto declare_one = [&](const std::string& name, bool is_assigned, const std::function<void()>& assign_it) {
    const bool is_new_local = is_local && locals_->try_emplace(name, store.find(state, name)).second;
    if (is_new_local && !is_assigned) store.assign(state, name, Value{.follows_failure = true});
    // A new local is not of the kind that the variable it hides was.
    const bool was_associative = store.get(state, name).first().is_associative;
    if (arguments.has('A') ? !was_associative : was_associative && is_new_local) {
      store.assign(state, name, Value{.is_associative = arguments.has('A')});
    }
    if (is_assigned) assign_it();
    if (arguments.has('i') || arguments.has('l') || arguments.has('u')) {
      if (!parse_integer(store.get(state, name).first().scalar().view()))
        store.assign(state, name, Text(Hole::kUnknown));
    }
    if (arguments.has('n') && keyword != "export") {
      const std::string reference = reference_variable(name);
      if (is_local) locals_->try_emplace(reference, store.find(state, reference));
      store.assign(state, reference, Text());
      has_references_ = true;
    }
    if (!exports) return;
    Variable exported = store.get(state, name);
    exported.is_exported = true;
    store.set(state, name, exported);
  };

  for (const Word& word : arguments.operands) {
    const std::optional<Assignment> assignment = as_assignment(word.text);
    const std::string name = arguments.has('f') ? function_variable(word.view())
                             : assignment       ? assignment->name
                                                : word.text.str();
    state.is_opaque |= has_hole(name);
    declare_one(name, assignment.has_value(), [&] { set_variable(expansion, name, {{assignment->value}}); });
  }
  for (const Node* child : declaration_ == nullptr ? std::vector<const Node*>() : declaration_->named_children()) {
    if (child->kind != "variable_assignment") continue;
    const std::string_view text = source_->text_of(*child);
    declare_one(std::string(text.substr(0, text.find_first_of("+=["))), true, [&] { assign(*child, expansion); });
  }
  if (!expansion.has_exited) return {state};
  exit_with({.failed = state});
  return {};
}

std::string Interpreter::target_of(std::string_view name, Expansion& expansion) {
  if (!has_references_ || store.find(expansion.state, reference_variable(name)) == nullptr) return std::string(name);
  const Text target = expansion.read(name).scalar();
  return std::string(is_variable_name(target.view()) ? target.view() : name);
}

Flow Interpreter::unset(Command& command) {
  const BuiltinArguments arguments(command.argv, "");
  for (const Word& word : arguments.operands) {
    if (change_element(command.expansion, word.view(), std::nullopt)) continue;
    store.set(command.expansion.state, arguments.has('f') ? function_variable(word.view()) : word.view(), Value());
  }
  return {command.expansion.state};
}

// `read` may get any line of its input, since we do not track how far a loop has come.
Flow Interpreter::read_input(Command& command) {
  Expansion& expansion = command.expansion;
  const bool reads_all = command.argv[0].view() != "read";
  BuiltinArguments arguments(command.argv, reads_all ? "dnOsuCc" : "adinNptu");
  const bool is_readable = context_.input && !arguments.has('u') && !arguments.has('n') && !arguments.has('N');
  const Text input = is_readable ? context_.input->text : Text(Hole::kUnknown, command.span);
  lowering.budget.spend_on_bytes(input.size() * 4);
  const bool ends_at_nul = arguments.has('d') && arguments.values['d'].empty() && input.is_known();
  std::vector<Text> lines;
  for (const std::string_view line : all_lines(input.view(), ends_at_nul ? '\0' : '\n')) {
    lines.push_back(input.part(line).with_doubt(std::min(input.doubt(), Doubt::kLikely)));
  }
  if (reads_all) {
    // Any line may be the first.
    if (input.doubt() >= Doubt::kSomeLines && !lines.empty() && lines.size() < kMaxAlternatives) {
      std::swap(lines.front(), lines[expansion.choices.pick(lines.size())]);
    }
    set_variable(expansion, arguments.operands.empty() ? "MAPFILE" : arguments.operands[0].view(), {lines});
    return {expansion.state};
  }

  const State at_end = expansion.state;
  if (lines.size() >= kMaxAlternatives) {
    lines.resize(kMaxAlternatives - 1);
    lines.back() = Text(Hole::kUnknown, command.span).with_doubt(lines.back().doubt());
  }
  const bool ends_loop = is_condition_ && loop_depth_ > 0;
  const bool may_find_none =
      !ends_loop && !contains(input.view(), hole_text(Hole::kUnknown)) &&
      (input.doubt() == Doubt::kSomeLinesOrNone || contains(input.view(), hole_text(Hole::kEntry)));
  const size_t picked = lines.empty() ? 0 : expansion.choices.pick(lines.size() + (may_find_none ? 1 : 0));
  const bool finds_none = may_find_none && picked == lines.size();
  expansion.follows_failure |= finds_none;
  const Text line = picked < lines.size() ? lines[picked] : Text();
  const size_t count = arguments.has('a') ? SIZE_MAX : std::max<size_t>(arguments.operands.size(), 1);
  const std::vector<Text> fields = split_text(line, expansion.field_separators().view(), count);
  if (arguments.has('a')) set_variable(expansion, arguments.values['a'], {fields});
  for (size_t i = 0; i < count && !arguments.has('a'); ++i) {
    const Text missing = line.is_known() ? Text() : Text(Hole::kUnknown, command.span);
    set_variable(expansion, arguments.operands.empty() ? "REPLY" : arguments.operands[i].view(),
                 {{i < fields.size() ? fields[i] : missing}});
  }
  if (finds_none) return {.failed = expansion.state};
  return {expansion.state, ends_loop ? at_end : expansion.state};
}

Flow Interpreter::print_to_variable(Command& command) {
  const Text text = format_printf(std::span(command.argv).subspan(3), 4 * kMaxCommandBytes);
  set_variable(command.expansion, command.argv[2].view(), {{text}});
  return {command.expansion.state};
}

Flow Interpreter::assign_unknown(Command& command) {
  Expansion& expansion = command.expansion;
  if (command.argv[0].view() == "let") {
    expansion.forget_assigned(join_words(std::span(command.argv).subspan(1)).view());
  } else if (command.argv.size() > 2) {
    for (const std::string_view name :
         {command.argv[2].view(), std::string_view("OPTARG"), std::string_view("OPTIND")}) {
      store.assign(expansion.state, name, Text(Hole::kUnknown));
    }
  }
  return Flow::either(expansion.state);
}

}  // namespace guard::shell
