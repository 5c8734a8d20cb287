#pragma once

#include <map>

#include "syntax/tree.h"

namespace guard::shell {

// Adds the heredoc_body of each heredoc_redirect below `root`. Bodies stand where bash reads them, after the line.
void pair_heredocs(const Node& root, std::map<const Node*, const Node*>& bodies);

}  // namespace guard::shell
