#pragma once

#include <string>

#include "base/json.h"
#include "model/analysis.h"
#include "report/terminal.h"

// The syntax trees of an analysis, each embedded one under the node that holds its text.
// Offsets are bytes in the user's text, or in the script that a tree was read from.
namespace guard {

std::string dump_trees(const Analysis& analysis, const Style& style);
std::string dump_trees_as_s_expression(const Analysis& analysis);
Json dump_trees_as_json(const Analysis& analysis);

}  // namespace guard
