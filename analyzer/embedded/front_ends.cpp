#include "embedded/front_ends.h"

#include "base/strings.h"
#include "embedded/evaluator.h"
#include "embedded/relevance.h"
#include "embedded/statements.h"
#include "embedded/typescript.h"
#include "embedded/without_grammar.h"

namespace guard::embedded {
namespace {

// JavaScript that does not parse may be TypeScript.
const Source& parse(Lowering& lowering, const Code& code) {
  const std::string_view file = code.name.empty() ? lowering.analysis.sources.front().path : code.name.view();
  const bool is_typescript = is_one_of(file.substr(file.rfind('.') + 1), {"ts", "mts", "cts", "tsx"});
  if (code.language != Language::kJavaScript || !is_typescript) {
    const Source& source = lowering.add_source(code);
    if (code.language != Language::kJavaScript || !source.tree->root().has_error) return source;
  }
  Code erased = code;
  erased.text = without_types(code.text);
  return lowering.add_source(erased);
}

}  // namespace

Output lower(Lowering& lowering, const Code& code, const Environment& environment) {
  Process process(lowering, code, environment);
  if (code.language == Language::kSql) {
    lower_sql(lowering, code, environment);
  } else if (code.language == Language::kLines) {
    lower_lines(lowering, code);
  } else if (grammar_of(code.language) == nullptr) {
    process.context.guesses.add(Guess::kNoGrammar);
    const bool is_shell = code.language == Language::kPowerShell || code.language == Language::kCmd;
    (is_shell ? lower_windows_shell : lower_one_liner)(process, lowering.add_source(code));
  } else if (may_matter(lowering, code)) {
    Evaluator(process, parse(lowering, code)).run();
  } else {
    process.note_opaque(code.origin);
  }
  return process.output();
}

}  // namespace guard::embedded
