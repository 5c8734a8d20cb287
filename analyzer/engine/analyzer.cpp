#include "engine/analyzer.h"

#include "base/error.h"
#include "base/paths.h"
#include "base/strings.h"
#include "embedded/front_ends.h"
#include "match/findings.h"
#include "shell/interpreter.h"

namespace guard {
namespace {

Output lower_code(Lowering& lowering, const Code& code, const Environment& environment) {
  return code.language == Language::kBash ? shell::lower_bash(lowering, code, environment)
                                          : embedded::lower(lowering, code, environment);
}

Analysis analysis_of(std::string_view input, std::string_view cwd, std::string path) {
  Analysis analysis;
  analysis.cwd = cwd.starts_with('/') ? normalize_path(cwd) : std::string(hole_text(Hole::kUnknown));
  analysis.sources.push_back({.kind = Source::Kind::kOriginal, .text = Text(input), .path = std::move(path)});
  return analysis;
}

}  // namespace

Analyzer::Analyzer(const Catalog& catalog, const World& world, const Settings& settings, std::string_view input,
                   std::string_view cwd, std::string path)
    : analysis_(analysis_of(input, cwd, std::move(path))),
      world_(world),
      paths_(world_, settings, analysis_.cwd),
      lowering_(analysis_, catalog, world_, settings, paths_, lower_code),
      environment_(settings.is_scan ? nullptr : &world) {}

Text Analyzer::input() const { return Text::of_source(analysis_.sources.front().text.view(), 0); }

void Analyzer::guarded(const std::function<void()>& step) {
  try {
    step();
  } catch (const Error& error) {
    const EventKind kind = error.code == ErrorCode::kLimitReached ? EventKind::kLimit : EventKind::kFailure;
    lowering_.add_event(kind, error.what(), analysis_.whole_input(), {});
  } catch (const std::exception& error) {
    lowering_.add_event(EventKind::kFailure, error.what(), analysis_.whole_input(), {});
  }
}

void Analyzer::run_code(Language language, Text code, Context context, const std::vector<Assignment>& variables) {
  if (context.cwd.empty()) context.cwd = analysis_.cwd;
  const Span origin = code.origin(0, code.size());
  guarded([&] {
    if (code.size() > kMaxCommandBytes && !lowering_.settings.is_scan) {
      reach_limit(cat("it is longer than ", kMaxCommandBytes, " bytes"));
    }
    lowering_.run({.language = language, .text = std::move(code), .origin = origin, .context = std::move(context)},
                  AssignedEnvironment(environment_, variables));
  });
}

void Analyzer::run_command(std::vector<Word> argv, Context context) {
  if (argv.empty()) return;
  if (context.cwd.empty()) context.cwd = analysis_.cwd;
  const Span span{0, argv.front().span.begin, argv.back().span.end};
  guarded(
      [&] { lowering_.invoke({.argv = std::move(argv), .context = std::move(context), .span = span}, environment_); });
}

void Analyzer::change_file(std::string_view path, EffectKind kind, std::optional<std::string> content) {
  const Context context{.cwd = analysis_.cwd};
  guarded([&] {
    lowering_.add_effect({.kind = kind,
                          .path = join_path(analysis_.cwd, Text::of_source(path, 0).view()),
                          .span = analysis_.whole_input(),
                          .invocation = lowering_.record({.context = context, .span = analysis_.whole_input()}),
                          .content = std::move(content)},
                         context);
  });
}

Analysis Analyzer::finish() && {
  add_findings(analysis_, lowering_.catalog, lowering_.settings, paths_);
  return std::move(analysis_);
}

Analysis analyze_command(const Catalog& catalog, const World& world, const Settings& settings, std::string_view command,
                         std::string_view cwd, Language language) {
  // What lies past the limit is not even copied.
  Analyzer analyzer(catalog, world, settings, command.substr(0, 2 * kMaxCommandBytes + 4), cwd);
  analyzer.run_code(language, analyzer.input());
  return std::move(analyzer).finish();
}

}  // namespace guard
