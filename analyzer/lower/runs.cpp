// Follows what a program runs: other commands, and code.

#include "base/paths.h"
#include "base/strings.h"
#include "lower/described.h"
#include "lower/escapes.h"
#include "match/path_patterns.h"
#include "syntax/regex.h"

namespace guard {
namespace {

using compiled::RunKind;

// How far into an unknown program's arguments a command may start, unless `--` comes before it.
constexpr size_t kMaxWrapperWords = 6;

std::optional<Text> extract(std::string_view regex, const Text& text) {
  const std::optional<std::string_view> found = regex_search(regex, text.view());
  return found ? std::optional(text.part(*found)) : std::nullopt;
}

}  // namespace

std::optional<Output> Described::follow_runs() {
  for (const compiled::Run* run : each(description_->runs())) {
    if (!holds(run->when())) continue;
    std::optional<Output> output = follow(*run);
    if (!output || run->also()) continue;
    // A carrier may fail before it runs anything, or cut that short.
    output->cannot_fail = false;
    for (Text& text : output->printed) text = text.doubted();
    return output;
  }
  return std::nullopt;
}

std::optional<Output> Described::follow(const compiled::Run& run) {
  if (run.kind() == RunKind::Find) return follow_find(carried(run));
  if (run.kind() == RunKind::Xargs) return follow_xargs(carried(run));
  if (run.kind() == RunKind::Parallel) return follow_parallel(carried(run));

  if (run.kind() == RunKind::GitAlias) return follow_git_alias(run);

  std::vector<Word> words = select(run.selector());
  std::vector<Assignment> assignments;
  for (const Word& word : select(run.environment())) {
    if (auto assignment = as_assignment(word.text)) assignments.push_back(std::move(*assignment));
  }
  auto first = words.begin();
  if (first != words.end() && first->view() == "--" && run.kind() == RunKind::Command) ++first;
  for (; run.takes_assignments() && first != words.end() && as_assignment(first->text); ++first) {
    assignments.push_back(*as_assignment(first->text));
  }
  words.erase(words.begin(), first);
  if (words.empty()) return std::nullopt;
  if (run.kind() == RunKind::Command && !view(run.extract()).empty()) {
    const std::optional<Text> program = extract(view(run.extract()), words.front().text);
    if (!program) return std::nullopt;
    words.front().text = *program;
  }

  const Context context = carried(run);
  const StartingEnvironment elsewhere;
  const bool stays_here = static_cast<Place>(run.place()) == Place::kLocal;
  const Environment& inherited = stays_here ? static_cast<const Environment&>(environment_) : elsewhere;
  if (run.kind() == RunKind::Command) return run_command(std::move(words), context, inherited, std::move(assignments));
  const AssignedEnvironment environment(inherited, assignments);
  if (run.kind() == RunKind::Code) return follow_code(run, std::move(words), context, environment);
  if (run.kind() == RunKind::PackageScript) return follow_package_script(run, words.front(), context, environment);
  Output output;
  for (const Word& file : words) output = follow_script(run, file, context, environment);
  return output;
}

std::optional<Output> Described::follow_code(const compiled::Run& run, std::vector<Word> words, const Context& context,
                                             const Environment& environment) {
  if (run.joins()) words = {{join_words(words)}};
  std::optional<Output> output;
  for (Word& word : words) {
    std::optional<Text> text =
        view(run.extract()).empty() ? std::move(word.text) : extract(view(run.extract()), word.text);
    if (!text) continue;
    Code code = code_of(run, *text, context);
    if (context.input && context.input->text == *text) code.context.input = nullptr;
    output = lowering_.run(std::move(code), environment);
  }
  return output;
}

Code Described::code_of(const compiled::Run& run, Text text, const Context& context) const {
  Code code{.language = static_cast<Language>(run.language()),
            .text = std::move(text),
            .origin = invocation_.span,
            .dialect = std::string(view(run.dialect())),
            .arguments = select(run.arguments()),
            .context = context};
  if (run.names_itself() && !code.arguments.empty()) {
    code.name = code.arguments.front().text;
    code.arguments.erase(code.arguments.begin());
  }
  for (const Option& option :
       run.takes_set_options() ? std::span(invocation_.arguments.options) : std::span<Option>()) {
    if (option.name.starts_with('-'))
      code.shell_options.push_back(option.value ? option.value->text.str() : option.name.substr(1));
  }
  return code;
}

// An alias from `-c alias.NAME=VALUE` or an earlier `git config`. A value that starts with `!` is shell code.
std::optional<Output> Described::follow_git_alias(const compiled::Run& run) {
  const std::vector<Operand>& operands = invocation_.arguments.operands;
  if (operands.empty()) return std::nullopt;
  const std::span<const Word> words = std::span(invocation_.argv).subspan(operands.front().index);
  if (words.front().view() == "config" && words.size() > 2 && words.end()[-2].view().starts_with("alias.")) {
    lowering_.git_aliases[to_lower(words.end()[-2].view())] = words.back().text;
  }
  // An alias cannot hide one of git's own commands.
  if (invocation_.arguments.subcommand_end > 0) return std::nullopt;
  const std::string key = cat("alias.", to_lower(words.front().view()));
  const auto configured = lowering_.git_aliases.find(key);
  Text value = configured == lowering_.git_aliases.end() ? Text() : configured->second;
  for (const Word& setting : select("-c")) {
    if (to_lower(setting.view()).starts_with(key + '=')) value = setting.text.substr(key.size() + 1);
  }
  if (value.empty()) return std::nullopt;
  Text text =
      with_arguments(value.view().starts_with('!') ? value.substr(1) : Text("git ").append(value), words.subspan(1));
  // An alias that names itself is git's own command of that name.
  auto hidden = lowering_.git_aliases.extract(key);
  Output output = lowering_.run(code_of(run, std::move(text), carried(run)), environment_);
  lowering_.git_aliases.insert(std::move(hidden));
  return output;
}

Context Described::carried(const compiled::Run& run) {
  std::string name = invocation_.program;
  for (size_t i = 0; i < invocation_.arguments.subcommand_end; ++i) {
    name += cat(' ', invocation_.argv[invocation_.arguments.operands[i].index].view());
  }
  Context context = lowering_.carried_by(std::move(name), invocation_.span, invocation_.context);
  context.is_elevated |= run.is_elevated();
  if (const auto place = static_cast<Place>(run.place()); place != Place::kLocal) {
    // A container on a CI runner is as disposable as the runner.
    if (place != Place::kContainer || context.place != Place::kDisposable) context.place = place;
    context.cwd = hole_text(Hole::kUnknown);
  }
  for (const Word& directory : select(run.directory())) {
    context.cwd = changed_directory(context.cwd, directory.view());
  }
  if (const std::vector<Word> input = select(run.input()); !input.empty()) {
    context.input = std::make_shared<Stream>(Stream{.text = input.front().text});
  }
  return context;
}

Output Described::run_command(std::vector<Word> argv, const Context& context, const Environment& environment,
                              std::vector<Assignment> assignments) {
  if (argv.empty()) return {};
  Span span = invocation_.span;
  const Span first = argv.front().span;
  if (invocation_.language == Language::kBash && span.encloses(first)) {
    span = first;
    for (const Word& word : argv) {
      if (invocation_.span.encloses(word.span)) span.end = std::max(span.end, word.span.end);
    }
  }
  assignments.insert(assignments.begin(), invocation_.assignments.begin(), invocation_.assignments.end());
  return lowering_.invoke({.argv = std::move(argv),
                           .assignments = std::move(assignments),
                           .redirections = invocation_.redirections,
                           .context = context,
                           .span = span},
                          environment);
}

Output Described::follow_unknown_program() {
  const std::vector<Word>& argv = invocation_.argv;
  if (invocation_.language != Language::kBash || lowering_.catalog.has_key(invocation_.program)) {
    return print(compiled::PrintKind::Unknown, {});
  }
  if (argv.front().view().starts_with(hole_text(Hole::kDownload))) {
    const int carrier = invocation_.context.carrier;
    const Span span = carrier == kNone ? invocation_.span : lowering_.analysis.carriers[carrier].span;
    lowering_.add_event(EventKind::kRunsDownload, "", span, invocation_.context);
  }
  lowering_.analysis.opaque.push_back(invocation_.span);
  for (size_t at = 1; at + 1 < argv.size(); ++at) {
    if (at > kMaxWrapperWords && argv[at - 1].view() != "--") continue;
    const compiled::Program* named = lowering_.catalog.describe(Language::kBash, base_name(argv[at].view())).program;
    if (named == nullptr || !named->is_distinctive()) continue;
    Context context = lowering_.carried_by(show_holes(invocation_.program), invocation_.span, invocation_.context);
    context.guesses.add(Guess::kUnknownWrapper);
    run_command({argv.begin() + static_cast<ptrdiff_t>(at), argv.end()}, context, environment_);
    break;
  }
  return print(compiled::PrintKind::Unknown, {});
}

}  // namespace guard
