#pragma once

#include "catalog/catalog.h"
#include "catalog/compiler.h"

namespace guard {

struct Imported {
  std::string policy;                 // the text of a policy file
  std::vector<std::string> left_out;  // each thing that has no counterpart, with its file and line
};

// Converts dcg's config.toml and allowlist.toml. Throws kInvalidConfig for a file that is not TOML, or
// that would give a policy that does not load.
Imported convert_dcg(const std::vector<RuleFile>& files, const Catalog& catalog);

}  // namespace guard
