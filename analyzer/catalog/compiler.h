#pragma once

#include <string>
#include <vector>

#include "base/error.h"
#include "base/json.h"

namespace guard {

struct RuleFile {
  std::string path;
  std::string text;
};

struct CompiledRules {
  struct Description {
    std::string names;
    std::string file;
    int line;
  };

  std::string bundle;                     // for Catalog::add; it holds whatever had no error
  std::vector<Error> errors;              // at most one for each rule or description
  std::vector<Description> descriptions;  // those in the bundle
};

class Catalog;

// Compiles packs and program descriptions. No ID may repeat one in `earlier`.
CompiledRules compile_bundle(const std::vector<RuleFile>& files, const Catalog& earlier);

// The JSON Schema of a rule file.
Json rule_file_schema();

}  // namespace guard
