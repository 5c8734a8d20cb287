#include "embedded/front_ends.h"

#include "embedded/statements.h"

namespace guard::embedded {

Output lower(Lowering& lowering, const Code& code, const Environment& environment) {
  switch (code.language) {
    case Language::kSql: lower_sql(lowering, code, environment); break;
    case Language::kLines: lower_lines(lowering, code); break;
    default: lowering.add_source(code); lowering.analysis.opaque.push_back(code.origin);
  }
  return Output::unknown(code.origin);
}

}  // namespace guard::embedded
