#include "embedded/front_ends.h"

#include "embedded/evaluator.h"
#include "embedded/relevance.h"
#include "embedded/statements.h"
#include "embedded/typescript.h"
#include "embedded/without_grammar.h"

namespace guard::embedded {

Output lower(Lowering& lowering, const Code& code, const Environment& environment) {
  Process process(lowering, code, environment);
  if (code.language == Language::kSql) {
    lower_sql(lowering, code, environment);
  } else if (code.language == Language::kLines) {
    lower_lines(lowering, code);
  } else if (grammar_of(code.language) == nullptr) {
    process.context.guesses.add(Guess::kNoGrammar);
    const bool is_shell = code.language == Language::kPowerShell || code.language == Language::kCmd;
    (is_shell ? lower_windows_shell : lower_one_liner)(process);
  } else if (LocalModules modules(process);
             may_matter(lowering, code.language, code.text.view()) || modules.any_named_in(code.text.view())) {
    Evaluator(process, modules, add_parsed_source(lowering, code)).run();
  } else {
    process.note_opaque(code.origin);
  }
  return process.output();
}

}  // namespace guard::embedded
