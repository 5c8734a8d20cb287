#pragma once

#include <string>
#include <vector>

#include "model/analysis.h"

namespace guard::shell {

// A part of a word before expansion: a quote or an expansion, or else unquoted text.
struct WordPart {
  const Node* node = nullptr;
  Text text;  // raw, with its backslashes
};

using WordParts = std::vector<WordPart>;

// Adjacent unquoted text is joined.
WordParts parts_of(const Source& source, const Node& word);

// The words that `{a,b}` and `{1..3}` make of one. Empty when it has no braces to expand.
std::vector<WordParts> expand_braces(const WordParts& parts, Budget& budget);

}  // namespace guard::shell
