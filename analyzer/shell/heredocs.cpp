#include "shell/heredocs.h"

#include <deque>

namespace guard::shell {
namespace {

using Pending = std::deque<const Node*>;

void pair_below(const Node& parent, Pending& pending, std::map<const Node*, const Node*>& bodies) {
  for (const Node& node : parent.children()) {
    if (node.kind == "heredoc_redirect") {
      pending.push_back(&node);
    } else if (node.kind == "heredoc_body" && !pending.empty()) {
      bodies[pending.front()] = &node;
      pending.pop_front();
    }
    if (node.kind != "command_substitution" && node.kind != "process_substitution") {
      pair_below(node, pending, bodies);
      continue;
    }
    Pending inner;
    pair_below(node, inner, bodies);
    pending.insert(pending.end(), inner.begin(), inner.end());
  }
}

}  // namespace

void pair_heredocs(const Node& root, std::map<const Node*, const Node*>& bodies) {
  Pending pending;
  pair_below(root, pending, bodies);
}

}  // namespace guard::shell
