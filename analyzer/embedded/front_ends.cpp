#include "embedded/front_ends.h"

namespace guard::embedded {

Output lower(Lowering& lowering, const Code& code, const Environment& /*environment*/) {
  lowering.add_source(code);
  lowering.analysis.opaque.push_back(code.origin);
  return Output::unknown(code.origin);
}

}  // namespace guard::embedded
