// A rule file, through the compiler and then its own examples.

#include "catalog/compiler.h"
#include "fuzz.h"
#include "policy/examples.h"

namespace guard {

void fuzz(std::string_view input) {
  const CompiledRules compiled = compile_bundle({{"fuzz.yml", std::string(input)}}, Catalog());
  require(is_valid_bundle(compiled.bundle), "the bundle");
  Catalog catalog;
  catalog.add(compiled.bundle);
  for (const RuleRef& rule : catalog.rules()) check_examples(rule, catalog);
}

}  // namespace guard
