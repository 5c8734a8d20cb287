#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/tree.h"

struct TSQuery;

namespace guard {

struct QueryCapture {
  std::string_view name;
  std::string_view kind;
  uint32_t begin = 0;
  uint32_t end = 0;
};

// A tree-sitter query with the predicates #eq?, #match? (RE2) and #any-of?, each also with `not-`.
class TreeQuery {
 public:
  // Throws kInvalidQuery, with the line within `source`.
  static TreeQuery compile(Language language, std::string_view source);

  // The compiled form, which only this build of the program can load.
  [[nodiscard]] std::string image() const;
  static TreeQuery load(Language language, std::string_view image);

  [[nodiscard]] bool has_captures() const;

  // The captures of each match in a tree of `text`.
  [[nodiscard]] std::vector<std::vector<QueryCapture>> matches(const Tree& tree, std::string_view text,
                                                               Budget& budget) const;

 private:
  explicit TreeQuery(TSQuery* query);

  std::unique_ptr<TSQuery, void (*)(TSQuery*)> query_;
};

}  // namespace guard
