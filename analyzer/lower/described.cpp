#include "lower/described.h"

#include "base/strings.h"
#include "catalog/index_keys.h"
#include "catalog/selector.h"
#include "match/arguments.h"
#include "match/path_patterns.h"

namespace guard {
namespace {

// Each command that has rules gets a copy of the latest variables, so this keeps the work linear.
constexpr size_t kMaxInheritedVariables = 32;

}  // namespace

Described::Described(Lowering& lowering, int index, const Environment& environment)
    : lowering_(lowering),
      index_(index),
      invocation_(lowering.analysis.invocations[index]),
      environment_(environment, invocation_.assignments),
      queries_(lowering.analysis, lowering.paths) {}

Output Described::lower() {
  if (invocation_.argv.empty()) return {};
  const Arguments& arguments = invocation_.arguments;
  note_environment();
  // A script need not know `--help`, so it is read first.
  std::optional<Output> output = invocation_.language == Language::kBash ? follow_executable() : std::nullopt;
  invocation_.is_dry_run = is_dry_run();
  if (invocation_.is_dry_run) return Output::unknown(invocation_.span);

  const auto keep_first = [&output](std::optional<Output> more) {
    if (!output) output = std::move(more);
  };

  if (arguments.descriptions.empty()) return output ? *output : follow_unknown_program();
  if (!output && invocation_.language == Language::kBash && is_run_from_own_folder(invocation_.argv.front().view())) {
    lowering_.analysis.opaque.push_back(invocation_.span);
  }

  // Any other global option, like a variable, may point the program at another repository.
  auto other_settings =
      std::count_if(arguments.options.begin(), arguments.options.end(), std::mem_fn(&Option::is_global)) +
      std::ssize(invocation_.assignments);
  for (const compiled::Program* description : arguments.descriptions) {
    description_ = description;
    for (const Word& directory : select(description->directory())) {
      --other_settings;
      invocation_.context.cwd = changed_directory(invocation_.context.cwd, directory.view());
    }
  }
  invocation_.is_in_scratch_repository =
      other_settings <= 0 && lowering_.scratch_repositories.contains(invocation_.context.cwd);

  // What a program does holds for its subcommands too, but its operands are then theirs.
  bool changes_files = false;
  first_operand_ = arguments.subcommand_end;
  for (auto level = arguments.descriptions.rbegin(); level != arguments.descriptions.rend(); ++level) {
    description_ = *level;
    add_requests();
    for (const compiled::Change* change : each(description_->changes())) add_changes(*change);
    changes_files |= description_->changes() != nullptr;
    keep_first(follow_runs());
    keep_first(print());
    first_operand_ = arguments.operands.size();
  }
  if (output) return *output;
  const bool prints_errors = std::ranges::any_of(invocation_.redirections, [](const Redirection& each) {
    return each.descriptor == 2 && each.target.view() == "1";
  });
  if (changes_files && !prints_errors && arguments.descriptions.front()->subcommands() == nullptr) return {{Text()}};
  return print(compiled::PrintKind::Unknown, {});
}

void Described::note_environment() {
  std::vector<std::string_view> names;
  environment_.list_assigned(names);
  if (names.empty()) return;
  const bool has_rules = !lowering_.catalog.rules_for(name_key(invocation_.language, invocation_.program)).empty();
  const size_t count = invocation_.assignments.size() + (has_rules ? kMaxInheritedVariables : 0);
  for (const std::string_view name : std::span(names).last(std::min(names.size(), count))) {
    const Alternatives values = environment_.lookup(name);
    const std::string_view value = values.size() == 1 ? values[0].view() : hole_text(Hole::kUnknown);
    lowering_.budget.spend_on_bytes(name.size() + value.size());
    invocation_.environment.push_back(cat(name, '=', value));
  }
}

bool Described::is_dry_run() const {
  const Arguments& arguments = invocation_.arguments;
  if (invocation_.language == Language::kBash && has_option(arguments, "--help", true)) return true;
  return std::any_of(arguments.descriptions.begin(), arguments.descriptions.end(), [&](auto* description) {
    return any_in(description->dry_run(), [&](const compiled::Query* query) { return holds(query); });
  });
}

std::vector<Word> Described::select(std::string_view selector) const {
  std::vector<Word> words;
  any_part(selector, '|', [&](std::string_view terms) {
    for (const std::string_view term : split(terms, " ")) select_term(term, words);
    return !words.empty();
  });
  return words;
}

void Described::select_term(std::string_view term_text, std::vector<Word>& words) const {
  using Kind = SelectorTerm::Kind;
  const SelectorTerm term = SelectorTerm::parse(term_text).value_or(SelectorTerm{.end = 0});
  const Arguments& arguments = invocation_.arguments;
  switch (term.kind) {
    case Kind::kLiteral: return words.push_back({Text(term.text), invocation_.span});
    case Kind::kDownload: return words.push_back({Text(Hole::kDownload, invocation_.span), invocation_.span});
    case Kind::kFound: return words.push_back({Text(Hole::kEntry, invocation_.span), invocation_.span});
    case Kind::kStdin:
      if (invocation_.context.input) words.push_back({input_text(), invocation_.span});
      return;
    case Kind::kOption:
      for (const Option& option : arguments.options) {
        const bool is_ours = option.is_global == description_->has_global_options();
        if (is_ours && option.value && is_named(option, term.text)) words.push_back(*option.value);
      }
      return;
    default: break;
  }

  const std::span<const Operand> operands = std::span(arguments.operands).subspan(first_operand_);
  const auto position_of = [&](const Operand& operand) {
    const int position = invocation_.argv[operand.index].position;
    return invocation_.language == Language::kBash || position == kNone ? static_cast<int>(&operand - operands.data())
                                                                        : position;
  };
  const int count = operands.empty() ? 0 : position_of(operands.back()) + 1;
  const auto from_start = [count](int bound) { return bound < 0 ? count + bound : bound; };
  for (const Operand& operand : operands) {
    const Word& word = invocation_.argv[operand.index];
    const int position = position_of(operand);
    if (term.kind == Kind::kKeyed) {
      if (word.view().starts_with(term.text)) words.push_back({word.text.substr(term.text.size()), word.span});
    } else if (term.kind == Kind::kRest ? operand.follows_dashes
                                        : position >= from_start(term.begin) && position < from_start(term.end)) {
      words.push_back(word);
    }
  }
}

Text Described::input_text() const {
  const Stream* input = invocation_.context.input.get();
  if (input == nullptr) return Output::unknown().printed.front();
  lowering_.budget.spend_on_bytes(input->text.size());
  return input->text;
}

std::string Described::path_of(const Word& word) const { return absolute_path(invocation_.context.cwd, word.view()); }

Text Described::content_of(const Word& file) const {
  if (is_stdin_path(file.view())) return input_text();
  if (file.view() == "/dev/null") return {};
  Text content = lowering_.files.content(path_of(file), file.span, invocation_.context);
  lowering_.budget.spend_on_bytes(content.size());
  return content;
}

}  // namespace guard
