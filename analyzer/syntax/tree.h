#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/budget.h"
#include "syntax/language.h"

struct TSTree;

namespace guard {

// A syntax node. A tree's nodes lie in one array in source order, each followed by its descendants.
struct Node {
  class Children {
   public:
    Children(const Node* at, const Node* end) : at_(at), end_(end) {}
    [[nodiscard]] Children begin() const { return *this; }
    [[nodiscard]] const Node* end() const { return end_; }
    const Node& operator*() const { return *at_; }
    void operator++() { at_ += at_->descendant_count + 1; }
    bool operator!=(const Node* other) const { return at_ != other; }

   private:
    const Node* at_;
    const Node* end_;
  };

  // Anonymous tokens and comments included.
  [[nodiscard]] Children children() const { return {this + 1, this + 1 + descendant_count}; }
  [[nodiscard]] std::span<const Node> descendants() const { return {this + 1, descendant_count}; }

  // Comments left out.
  [[nodiscard]] std::vector<const Node*> named_children() const;

  // Each gives the first such child, or null.
  [[nodiscard]] const Node* child_in(std::string_view field_name) const;
  [[nodiscard]] const Node* child_of_kind(std::string_view kind_name) const;
  [[nodiscard]] const Node* first_named_child() const;

  [[nodiscard]] bool is_error() const { return kind == "ERROR" || is_missing; }

  std::string_view kind;
  std::string_view field;  // its role in its parent, or empty
  uint32_t begin = 0;
  uint32_t end = 0;
  uint32_t descendant_count = 0;
  bool is_named = false;
  bool is_missing = false;
  bool has_error = false;  // here or below
};

class Tree {
 public:
  // Throws kLimitReached for syntax that is too deep or too slow to parse. The language must have a grammar.
  Tree(Language language, std::string_view text, Budget& budget);

  [[nodiscard]] const Node& root() const { return nodes_.front(); }
  [[nodiscard]] const TSTree* handle() const { return handle_.get(); }

 private:
  void flatten();

  std::unique_ptr<TSTree, void (*)(TSTree*)> handle_;
  std::vector<Node> nodes_;
};

}  // namespace guard
