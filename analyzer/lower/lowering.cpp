#include "lower/lowering.h"

#include "base/error.h"
#include "base/paths.h"
#include "base/strings.h"
#include "catalog/compiled.h"
#include "lower/described.h"
#include "match/arguments.h"

namespace guard {
namespace {

// What it costs to keep and match one invocation, in steps.
constexpr size_t kInvocationSteps = 8;

// The share of a script from disk, before its size counts.
constexpr size_t kScriptSteps = 600'000;

// A scanned file gets more steps than a command, as far as they fit in about a gigabyte.
constexpr size_t kMaxBudgetScale = 3;

// `npx prisma@6` and `git.exe` are prisma and git.
std::string_view program_name(std::string_view word) {
  std::string_view name = base_name(word);
  if (const size_t at = name.find('@', 1); at != std::string_view::npos) name = name.substr(0, at);
  return name.ends_with(".exe") ? name.substr(0, name.size() - 4) : name;
}

bool starts_a_line(std::string_view text, std::string_view part) {
  for (size_t at = 0; (at = text.find(part, at)) != std::string_view::npos; ++at) {
    const size_t before = at == 0 ? std::string_view::npos : text.find_last_not_of(" \t", at - 1);
    if (before == std::string_view::npos || text[before] == '\n') return true;
  }
  return false;
}

}  // namespace

Lowering::Lowering(Analysis& analysis, const Catalog& catalog, const World& world, const Settings& settings,
                   PathJudge& paths, FrontEnd front_end)
    : analysis(analysis),
      catalog(catalog),
      world(world),
      settings(settings),
      paths(paths),
      budget(std::min(1 + analysis.sources.front().text.size() / (kMaxCommandBytes + 1) * 2, kMaxBudgetScale)),
      files(analysis, world, paths),
      front_end_(front_end) {}

Output Lowering::invoke(Invocation invocation, const Environment& environment) {
  const Budget::Level level(budget);
  return Described(*this, record(std::move(invocation)), environment).lower();
}

int Lowering::record(Invocation invocation) {
  size_t bytes = invocation.context.cwd.size();
  for (const Word& word : invocation.argv) bytes += sizeof word + word.text.size();
  for (const Assignment& each : invocation.assignments) bytes += sizeof each + each.value.size();
  for (const Redirection& each : invocation.redirections) bytes += sizeof each + each.target.text.size();
  budget.spend(kInvocationSteps);
  budget.spend_on_bytes(bytes);
  const compiled::Program* description = nullptr;
  if (!invocation.argv.empty()) {
    const std::string_view written = invocation.argv.front().view();
    const std::string_view name = invocation.language == Language::kBash ? program_name(written) : written;
    const Catalog::Description found = catalog.describe(invocation.language, name);
    description = found.program;
    invocation.program = description == nullptr ? name : found.name;
    read_arguments(invocation, description);
  }
  analysis.invocations.push_back(std::move(invocation));
  return static_cast<int>(analysis.invocations.size()) - 1;
}

Output Lowering::run(Code code, const Environment& environment) {
  const Budget::Level level(budget);
  std::optional<Output> output;
  if (prepare(code)) within_limits(code, [&] { output = front_end_(*this, code, environment); });
  return output ? std::move(*output) : Output::unknown(code.origin);
}

void Lowering::within_limits(const Code& code, const std::function<void()>& work) {
  const Span start = code.text.origin(0, 1);
  const bool is_script = start.source != 0 && analysis.sources[start.source].kind == Source::Kind::kOriginal &&
                         code.text.origin(0, code.text.view().find_last_not_of('\n') + 1).source == start.source;
  if (!is_script) return work();
  try {
    budget.with_share(kScriptSteps + 2 * code.text.size(), work);
  } catch (const Error& error) {
    if (error.code != ErrorCode::kLimitReached) throw;
    add_event(EventKind::kLimit, error.what(), start, code.context);
  }
}

bool Lowering::prepare(Code& code) {
  if (code.context.layers++ > kMaxLayers) {
    add_event(EventKind::kLimit, cat("it carries code more than ", kMaxLayers, " layers deep"), code.origin,
              code.context);
    return false;
  }
  code.text = files.with_scripts_read(code.text, code.context);
  budget.spend_on_bytes(code.text.size());
  // The shell sees for itself where a download stands in place of a command.
  if (code.language != Language::kBash && code.language < Language::kSql &&
      starts_a_line(code.text.view(), hole_text(Hole::kDownload))) {
    add_event(EventKind::kRunsDownload, "", code.origin, code.context);
  }
  const std::string_view text = trim(code.text.view());
  if (text.size() == kHoleSize && has_hole(text) && text != hole_text(Hole::kDownload)) {
    analysis.opaque.push_back(code.origin);
    return false;
  }
  return !text.empty();
}

const Source& Lowering::add_source(const Code& code) {
  Source& source = analysis.sources.emplace_back();
  source.id = analysis.sources.size() - 1;
  source.language = code.language;
  source.text = code.text;
  source.origin = code.origin;
  source.context = code.context;
  if (grammar_of(code.language) != nullptr) {
    source.tree.emplace(code.language, source.text.view(), budget);
    budget.spend(source.tree->root().descendant_count);
  }
  return source;
}

Context Lowering::carried_by(std::string name, Span span, Context context) {
  analysis.carriers.push_back({std::move(name), span, context.carrier});
  context.carrier = static_cast<int>(analysis.carriers.size()) - 1;
  return context;
}

void Lowering::add_effect(Effect effect, const Context& context) {
  budget.spend(kInvocationSteps);
  effect.place = context.place;
  paths.judge(effect, context);
  analysis.effects.push_back(std::move(effect));
}

void Lowering::add_statement(Statement statement) {
  budget.spend(kInvocationSteps);
  analysis.statements.push_back(std::move(statement));
}

void Lowering::add_event(EventKind kind, std::string detail, Span span, const Context& context) {
  analysis.events.push_back({kind, std::move(detail), span, context});
}

void Lowering::add_unparsed(Span span, const Context& context) {
  if (!analysis.opaque.empty() && analysis.opaque.back() == span) return;
  analysis.opaque.push_back(span);
  budget.spend(span.end - span.begin);
  for (const std::string_view word : split(analysis.text_of(span), " \t\n;&|()<>{}[]`'\"$=,\\")) {
    const Catalog::Description found = catalog.describe(Language::kBash, base_name(word));
    if (catalog.rules_for(base_name(word)).empty() && (found.program == nullptr || !found.program->is_distinctive())) {
      continue;
    }
    return add_event(EventKind::kUnparsed, cat("it names `", word, '`'), span, context);
  }
}

Text Lowering::fresh_name(Span from) { return Text(Hole::kName, from).append(std::to_string(++fresh_names_)); }

}  // namespace guard
