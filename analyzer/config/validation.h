#pragma once

#include "config/load.h"

namespace guard {

// Whether an ID, or a pattern for IDs, names a rule; whether an ID or a dotted prefix names a pack.
bool names_rule(const Catalog& catalog, std::string_view pattern);
bool names_pack(const Catalog& catalog, std::string_view prefix);

// The faults that break loading, then those that only a closer look finds: IDs that name nothing, examples that
// fail, and a policy file under a name that guard does not read.
std::vector<Error> find_faults(const Configuration& configuration, const std::string& cwd);

// The same for one policy or rule file, wherever it lies.
std::vector<Error> find_faults_in_file(const std::string& path, const Configuration& configuration);

}  // namespace guard
