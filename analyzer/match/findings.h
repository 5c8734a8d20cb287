#pragma once

#include "catalog/catalog.h"
#include "match/path_judge.h"
#include "model/analysis.h"

namespace guard {

// Matches the enabled rules against all that was lowered, and fills in `analysis.findings`.
void add_findings(Analysis& analysis, const Catalog& catalog, const Settings& settings, PathJudge& paths);

}  // namespace guard
