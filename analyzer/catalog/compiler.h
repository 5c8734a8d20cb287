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
  std::string bundle;         // for Catalog::add; it holds whatever had no error
  std::vector<Error> errors;  // at most one for each rule or description
};

class Catalog;

// Compiles packs and program descriptions. No ID may repeat one in `earlier`.
CompiledRules compile_bundle(const std::vector<RuleFile>& files, const Catalog& earlier);

// The .yml and .yaml files at and below a folder, in order of their paths.
std::vector<std::string> find_rule_files(const std::string& directory);

// Whether bytes read back from a cache are a whole bundle.
bool is_valid_bundle(std::string_view bundle);

// The JSON Schema of a rule file.
Json rule_file_schema();

}  // namespace guard
