#include "embedded/relevance.h"

#include <unordered_set>

#include "base/strings.h"
#include "catalog/compiled.h"
#include "catalog/index_keys.h"
#include "embedded/library.h"

namespace guard::embedded {
namespace {

constexpr size_t kMaxWordBytes = 40;

constexpr auto is_word_byte = [](char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') || byte == '_' ||
         byte == '$';
};

// The words of the code, strings and comments included, since `exec` can run a string.
struct Vocabulary {
  explicit Vocabulary(std::string_view text) {
    for (size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
      end = std::find_if_not(text.begin() + begin, text.end(), is_word_byte) - text.begin();
      if (end == begin || end - begin > kMaxWordBytes) continue;
      const std::string_view word = text.substr(begin, end - begin);
      const char before = begin > 0 ? text[begin - 1] : '\n';
      const char after = end < text.size() ? text[end] : '\n';
      if (word == "$" && !contains("`(,} ", after)) continue;
      words.insert(word);
      if (before == '\\' && word.size() > 1) words.insert(word.substr(1));
      const bool opens_string = contains("'\"`", before);
      if (opens_string && (after == '+' || (after == before && is_write_mode(word))) && begin > 1 &&
          text[begin - 2] != '[') {
        has_write_mode = true;
      }
      const bool follows_command = before == '\n' || (before == ' ' && begin > 1 && contains(";&|", text[begin - 2]));
      if (after == ' ' ? opens_string || follows_command : opens_string && after == before) openers.insert(word);
    }
  }

  [[nodiscard]] bool has_any(std::initializer_list<std::string_view> choices) const {
    return std::any_of(choices.begin(), choices.end(), [this](auto word) { return words.contains(word); });
  }

  [[nodiscard]] bool has_all(const std::vector<std::string_view>& parts) const {
    return std::all_of(parts.begin(), parts.end(), [this](auto part) {
      return !std::all_of(part.begin(), part.end(), is_word_byte) || words.contains(part);
    });
  }

  std::unordered_set<std::string_view> words;
  std::unordered_set<std::string_view> openers;  // of a string or a line, where a command would start
  bool has_write_mode = false;
};

// A call needs its module as well as its own name: `s.replace` is not `os.replace` unless something says `os`.
bool may_name_call(const Catalog& catalog, Language language, const Vocabulary& vocabulary, std::string_view word) {
  for (const std::string_view pattern : catalog.names_for(name_key(language, word))) {
    if (last_part(pattern) != word) continue;
    const std::string_view root =
        pattern.substr(0, std::find_if_not(pattern.begin(), pattern.end(), is_word_byte) - pattern.begin());
    if (root.empty() && !vocabulary.has_all(split(pattern, "*.()"))) continue;
    const bool only_reads = (root == "open" || word == "open") && !vocabulary.has_write_mode;
    if (!only_reads && (root.empty() || vocabulary.words.contains(root) || vocabulary.words.contains(to_lower(root))))
      return true;
  }
  return false;
}

// What it prints may be piped to a shell or a database, or be a temp folder that the shell goes on to delete.
bool may_print_something_used(const Catalog& catalog, const Vocabulary& vocabulary) {
  if (!vocabulary.has_any({"print", "log", "stdout"})) return false;
  return vocabulary.has_any({"mkdtemp", "mkdtempSync"}) ||
         std::any_of(vocabulary.openers.begin(), vocabulary.openers.end(), [&](std::string_view word) {
           const compiled::Program* program = catalog.describe(Language::kBash, word).program;
           return (program != nullptr && program->is_distinctive()) || !catalog.rules_for(word).empty() ||
                  is_one_of(to_upper(word), {"DROP", "DELETE", "TRUNCATE", "UPDATE", "ALTER", "SUDO"});
         });
}

}  // namespace

bool may_matter(const Lowering& lowering, Language language, std::string_view text) {
  const Catalog& catalog = lowering.catalog;
  if (lowering.settings.parses_everything || catalog.has_key(tree_key(language))) return true;
  const Vocabulary vocabulary(text);
  const bool builds_names = language == Language::kPython ? vocabulary.has_any({"exec", "eval", "getattr"})
                                                          : vocabulary.has_any({"eval", "Function"});
  // What a call returns may be a template's tag, as with `postgres()`.
  const bool has_template = language == Language::kJavaScript && contains(text, '`');
  return builds_names || may_print_something_used(catalog, vocabulary) ||
         std::any_of(vocabulary.words.begin(), vocabulary.words.end(), [&](std::string_view word) {
           return may_name_call(catalog, language, vocabulary, word) ||
                  (has_template && catalog.has_key(name_key(language, cat(word, "()"))));
         });
}

}  // namespace guard::embedded
