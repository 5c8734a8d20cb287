#pragma once

#include "lower/lowering.h"

// Text that a client sends to a server. It lowers to statements in the normal form of docs/rule-format.md.
namespace guard::embedded {

void lower_sql(Lowering& lowering, const Code& code, const Environment& environment);
void lower_lines(Lowering& lowering, const Code& code);

}  // namespace guard::embedded
