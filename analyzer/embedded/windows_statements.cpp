// Pipelines, assignments, loops and functions.

#include "base/strings.h"
#include "base/unicode.h"
#include "embedded/library.h"
#include "embedded/windows_shell.h"
#include "embedded/without_grammar.h"

namespace guard::embedded {
namespace {

// What -EncodedCommand takes: base64 of UTF-16, of which the ASCII is kept.
Text decoded_command(Process& process) {
  const Code& code = process.code;
  const Scoped input(process.context.input, std::make_shared<Stream>(Stream{.text = code.text}));
  Text bytes = process.start({Value::of(Text("base64")), Value::of(Text("-d"))}, code.origin).as_text();
  if (!bytes.is_known()) return bytes;
  std::string text;
  for (size_t at = 0; at < bytes.size(); at += 2) text += is_ascii_byte(bytes.view()[at]) ? bytes.view()[at] : '_';
  return Text(text, code.text.origin(0, code.text.size()));
}

}  // namespace

void lower_windows_shell(Process& process) {
  Code code = process.code;
  process.note_opaque(code.origin);
  if (code.dialect == "encoded") code.text = decoded_command(process);
  windows::Shell(process, process.lowering.add_source(code)).lower();
}

namespace windows {

Shell::Shell(Process& process, const Source& source)
    : process_(process),
      budget_(process.lowering.budget),
      source_(source),
      is_cmd_(source.language == Language::kCmd),
      program_(read_commands(source.text.view(), source.language, budget_)),
      variables_(budget_) {
  process.allow_for(source.text.size());
}

void Shell::lower() {
  // In cmd, a jump may lead past an exit.
  const auto exit = std::find_if(program_.begin(), program_.end(), [this](const Command& command) {
    return !is_cmd_ && is_one_of(command.separator, {"", ";"}) && name_in(command.terms.front().written) == "exit";
  });
  run({program_.begin(), exit == program_.end() ? exit : exit + 1});
  for (auto& [name, function] : functions_) {
    if (process_.lowering.settings.is_scan && !function.was_called) call_function(function, nullptr);
  }
}

// Gives what the pipelines put out.
Value Shell::run(std::span<const Command> commands) {
  const Budget::Level level(budget_);
  const Scoped outer(piped_, std::nullopt);
  Values outputs;
  for (size_t at = 0; at < commands.size(); ++at) {
    Terms terms = commands[at].terms;
    const bool is_assigned = terms.size() > 1 && terms[1].parts.empty() && !terms[0].parts.empty();
    const Terms target = terms.first(is_assigned ? 2 : 0);
    terms = terms.subspan(target.size());
    // In `$x = & program`, the call operator has cut the statement in two.
    if (terms.empty() && at + 1 < commands.size()) terms = commands[++at].terms;
    Value value = run_statement(terms, commands[at].separator == "&");
    for (; at + 1 < commands.size() && commands[at + 1].separator == "|"; piped_.reset()) {
      piped_ = std::move(value);
      value = run_statement(commands[++at].terms, false);
    }
    if (is_assigned) {
      const std::string name = name_in(target[0].parts.back().text);
      if (target[1].written == "+=") value = appended(variable(name), value);
      if (target[0].parts.back().kind == Part::Kind::kVariable) variables_.set(name, std::move(value));
    } else if (outputs.size() <= Value::kMaxWeight && !value.is(Value::Kind::kUnassigned)) {
      outputs.push_back(std::move(value));
    }
  }
  return outputs.size() == 1 ? std::move(outputs.front()) : Value::list(flattened(outputs));
}

Value Shell::run_statement(Terms terms, bool is_invoked) {
  budget_.spend();
  if (is_cmd_) terms = after_cmd_lead_in(terms);
  if (terms.empty()) return {};
  const std::string word = name_in(terms.front().written);
  if (is_cmd_) return word.starts_with('(') ? expression(terms) : run_command(terms);
  if (word == "." || word == "return") return run_statement(terms.subspan(1), word == ".");
  if (word == "function") return define_function(terms.subspan(1)), Value::unassigned();
  if (word == "param") return Value::unassigned();
  if (word == "foreach" && !piped_ && terms.size() > 2) return bind_loop(terms[1]), expression(terms.subspan(2));
  const bool is_value = contains("$'\"(@[{-0123456789", terms.front().written.front());
  const bool runs_block = terms.front().only(Part::Kind::kBlock) != nullptr;
  return (is_value && !is_invoked) || runs_block ? expression(terms) : run_command(terms);
}

// Follows what only leads up to a command, as in `if exist x` and `for %f in (*) do`, and `set`.
Shell::Terms Shell::after_cmd_lead_in(Terms terms) {
  const auto word_at = [&terms](size_t at) { return at < terms.size() ? name_in(terms[at].written) : ""; };
  for (size_t used = 1; used > 0 && !terms.empty(); terms = terms.subspan(std::min(used, terms.size()))) {
    const std::string word = word_at(0);
    used = is_one_of(word, {"call", "else", "do", "start", "if", "for"}) ? 1 : 0;
    const bool has_options = word_at(1).starts_with('/') && word_at(1) != "/d";
    if (word == "start") {
      while (word_at(used).starts_with('/') || (used == 1 && word_at(used).starts_with('"'))) ++used;
    } else if (word == "if") {
      while (is_one_of(word_at(used), {"not", "/i"})) ++used;
      const bool is_comparison = is_one_of(word_at(used + 1), {"==", "equ", "neq", "lss", "leq", "gtr", "geq"});
      used += is_comparison ? 3 : is_one_of(word_at(used), {"exist", "defined", "errorlevel"}) ? 2 : 1;
    } else if (word == "for") {
      while (used < terms.size() && word_at(used) != "in") ++used;
      if (used + 1 >= terms.size() || terms[used - 1].parts.empty() || terms[used + 1].parts.empty()) continue;
      const Value element = any_element(arguments_in(terms[used + 1].parts.front()));
      variables_.set(name_in(terms[used - 1].parts.front().text),
                     has_options ? Value::of(Text(Hole::kEntry)) : element);
      used += 2;
    } else if (word == "set") {
      const Text setting = concatenate(values_of(terms.subspan(1)), Text(" ")).as_text();
      if (const std::optional<Assignment> made = as_assignment(setting))
        variables_.set(to_lower(made->name), Value::of(made->value));
      return {};
    }
  }
  return terms;
}

// `($name in LIST)`
void Shell::bind_loop(const Term& header) {
  const Part* group = header.only(Part::Kind::kGroup);
  if (group == nullptr || group->commands.empty() || group->commands.front().terms.size() < 3) return;
  const Terms terms = group->commands.front().terms;
  Value list = run_statement(terms.subspan(2), false);
  for (const Command& command : std::span(group->commands).subspan(1)) {
    const Scoped input(piped_, std::move(list));
    list = run_statement(command.terms, false);
  }
  variables_.set(name_in(terms.front().written.substr(1)), any_element({list}));
}

void Shell::define_function(Terms terms) {
  const Part* body = terms.empty() ? nullptr : terms.back().only(Part::Kind::kBlock);
  if (body == nullptr || terms.front().parts.empty()) return values_of(terms), void();
  Function function{.body = &body->commands};
  for (const Term& term : terms) {
    if (!term.parts.empty() && term.parts.back().kind == Part::Kind::kGroup)
      function.parameters = &term.parts.back().commands;
  }
  for (const Command& command : body->commands) {
    if (const Commands* parameters = parameters_in(command)) function.parameters = parameters;
  }
  functions_[name_in(terms.front().parts.front().text)] = function;
}

// Without a call, the arguments are unknown.
Value Shell::call_function(Function& function, const Call* call) {
  if (function.is_running || !process_.is_worth_calling(function.body, call)) return {};
  function.was_called = true;
  const Scoped running(function.is_running, true);
  Value output;
  variables_.in_block([&] {
    variables_.declare("args", call == nullptr ? Value() : Value::list(call->positional));
    size_t position = 0;
    for (const Command& line :
         function.parameters != nullptr ? std::span(*function.parameters) : std::span<const Command>()) {
      for (size_t at = 0; at < line.terms.size(); ++at) {
        const std::vector<Part>& parts = line.terms[at].parts;
        if (parts.empty() || parts.back().kind != Part::Kind::kVariable) continue;
        const std::string name = name_in(parts.back().text);
        const bool has_default = at + 2 < line.terms.size() && line.terms[at + 1].written == "=";
        const Value fallback = has_default ? value_of(line.terms[at += 2]) : Value();
        const Value* given = call == nullptr ? nullptr : call->find(kByKeyword, name);
        if (call != nullptr && given == nullptr) given = call->find(position++);
        variables_.declare(name, given != nullptr  ? *given
                                 : call != nullptr ? fallback
                                                   : Value::choice({{}, fallback}));
      }
    }
    output = run(*function.body);
  });
  return output;
}

}  // namespace windows
}  // namespace guard::embedded
