#include "syntax/language.h"

extern "C" {
const TSLanguage* tree_sitter_bash();
const TSLanguage* tree_sitter_python();
const TSLanguage* tree_sitter_javascript();
}

namespace guard {

const TSLanguage* grammar_of(Language language) {
  switch (language) {
    case Language::kBash: return tree_sitter_bash();
    case Language::kPython: return tree_sitter_python();
    case Language::kJavaScript: return tree_sitter_javascript();
    default: return nullptr;
  }
}

}  // namespace guard
