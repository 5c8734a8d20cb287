// A rule file, through the compiler and then its own examples.

#include "catalog/compiled.h"
#include "catalog/compiler.h"
#include "fuzz.h"
#include "policy/examples.h"

namespace guard {

void fuzz(std::string_view input) {
  const CompiledRules compiled = compile_bundle({{"fuzz.yml", std::string(input)}}, Catalog());
  flatbuffers::Verifier verifier(reinterpret_cast<const uint8_t*>(compiled.bundle.data()), compiled.bundle.size(), 256);
  require(compiled::VerifyBundleBuffer(verifier), "the bundle");
  Catalog catalog;
  catalog.add(compiled.bundle);
  for (const RuleRef& rule : catalog.rules()) check_examples(rule, catalog);
}

}  // namespace guard
