#include "embedded/typescript.h"

#include <utility>

#include "base/strings.h"
#include "embedded/script_tokens.h"

namespace guard::embedded {
namespace {

using Kind = ScriptToken::Kind;
using Words = std::initializer_list<std::string_view>;

class TypeEraser {
 public:
  explicit TypeEraser(const Text& code) : code_(code), tokens_(script_tokens(code.view(), Language::kJavaScript)) {
    std::erase_if(tokens_, [](const ScriptToken& token) { return token.kind == Kind::kSign && token.text == "\n"; });
    pair_brackets();
  }

  Text erase() && {
    for (size_t at = 0; at < tokens_.size();) {
      const size_t end = std::min(end_of_type_syntax(at), tokens_.size());
      end > at ? blank(at, end) : track(at);
      at = std::max(end, at + 1);
    }
    return std::move(erased_.append(code_.substr(erased_.size())));
  }

 private:
  struct Bracket {
    bool holds_declarations = false;  // parameters or a class's members, where `name:` can only start a type
    bool lists_imports = false;
    int open_colons = 0;  // that a `?` or a `case` is waiting for
  };

  [[nodiscard]] bool is(size_t at, Words words) const {
    return at < tokens_.size() && (tokens_[at].kind == Kind::kSign || is_name(at)) &&
           is_one_of(tokens_[at].text, words);
  }
  [[nodiscard]] bool is_name(size_t at) const { return at < tokens_.size() && tokens_[at].kind == Kind::kName; }
  [[nodiscard]] bool ends_value(size_t at) const {
    return at < tokens_.size() && (tokens_[at].kind != Kind::kSign || is(at, {")", "]", "}"}));
  }

  void pair_brackets() {
    std::vector<size_t> open;
    for (size_t at = 0; at < tokens_.size(); ++at) {
      closers_.push_back(at);
      while (is(at, {")", "]", "}", ";", "&&", "||"}) && !open.empty() && is(open.back(), {"<"})) open.pop_back();
      if (is(at, {"(", "[", "{", "<"})) {
        open.push_back(at);
      } else if (!open.empty() && (is(at, {")", "]", "}"}) || (is(at, {">"}) && is(open.back(), {"<"})))) {
        closers_[open.back()] = at;
        open.pop_back();
      }
    }
  }

  // After the token, or after all that it opens.
  [[nodiscard]] size_t after_brackets(size_t at) const { return (at < closers_.size() ? closers_[at] : at) + 1; }

  [[nodiscard]] size_t after_type(size_t at) const {
    for (;; ++at) {
      while (is(at, {"|", "&", "keyof", "typeof", "readonly", "asserts", "new", "-"})) ++at;
      const bool is_function = is(at, {"("});
      at = after_brackets(at);
      while (is(at, {"<", "["}) && tokens_[at].begin == tokens_[at - 1].end) at = after_brackets(at);
      if (!is(at, {"|", "&", ".", "is"}) && !(is_function && is(at, {"=>"}))) return at;
    }
  }

  [[nodiscard]] size_t after_type_arguments(size_t at) const {
    const size_t end = after_brackets(at);
    return is(end - 1, {">"}) && is(end, {"(", "{", "extends", "implements"}) ? end : at;
  }

  // `at` itself when nothing to erase starts there.
  [[nodiscard]] size_t end_of_type_syntax(size_t at) const {
    const Bracket& bracket = brackets_.back();
    if (is(at, {"?", "!"}) && is(at + 1, {":"})) return at + 1;
    if (is(at, {"!"}) && ends_value(at - 1) && tokens_[at - 1].end == tokens_[at].begin && !is(at + 1, {"("}))
      return at + 1;
    if (is(at, {":"}) && bracket.open_colons == 0 &&
        (bracket.holds_declarations || is(at - 1, {")"}) || is(at - 2, {"const", "let", "var"}))) {
      return after_type(at + 1);
    }
    if (is(at, {"<"})) return after_type_arguments(at);
    if (is(at, {"as", "satisfies", "implements"}) && ends_value(at - 1) && !bracket.lists_imports)
      return after_type(at + 1);
    const size_t keyword = is(at, {"export", "declare"}) ? at + 1 : at;
    if (is(keyword, {"interface", "enum"}) && is_name(keyword + 1)) {
      size_t body = keyword;
      while (is_name(body) || is(body, {"<", ",", "."})) body = after_brackets(body);
      return after_brackets(body);
    }
    if (is(keyword, {"type"}) && is_name(keyword + 1) && is(keyword + 2, {"=", "<"})) {
      return after_type(is(keyword + 2, {"<"}) ? after_brackets(keyword + 2) + 1 : keyword + 3);
    }
    const bool is_modifier =
        is(at, {"public", "private", "protected", "readonly", "abstract", "override"}) && is_name(at + 1);
    return is_modifier || (is(at, {"type"}) && (is(at - 1, {"import"}) || (bracket.lists_imports && is_name(at + 1))))
               ? at + 1
               : at;
  }

  void track(size_t at) {
    if (is(at, {"(", "[", "{"})) {
      brackets_.push_back(
          {.holds_declarations = is(at, {"("}) || (is(at, {"{"}) && std::exchange(awaits_class_body_, false)),
           .lists_imports = is(at - 1, {"import", "export", "type"}) || is(at - 3, {"import"})});
    } else if (is(at, {")", "]", "}"}) && brackets_.size() > 1) {
      brackets_.pop_back();
    } else if (is(at, {"?", "case"})) {
      ++brackets_.back().open_colons;
    } else if (is(at, {":"}) && brackets_.back().open_colons > 0) {
      --brackets_.back().open_colons;
    }
    awaits_class_body_ |= is(at, {"class"}) && is_name(at + 1);
  }

  void blank(size_t first, size_t end) {
    const size_t begin = tokens_[first].begin;
    const size_t size = tokens_[end - 1].end - begin;
    erased_.append(code_.substr(erased_.size(), begin - erased_.size()));
    erased_.append(std::string(size, ' '), code_.origin(begin, begin + size));
  }

  const Text& code_;
  std::vector<ScriptToken> tokens_;
  std::vector<size_t> closers_;
  std::vector<Bracket> brackets_ = {{}};
  bool awaits_class_body_ = false;
  Text erased_;
};

}  // namespace

Text without_types(const Text& code) { return TypeEraser(code).erase(); }

const Source& add_parsed_source(Lowering& lowering, const Code& code) {
  const std::string_view file = code.name.empty() ? lowering.analysis.sources.front().path : code.name.view();
  const bool is_typescript = is_one_of(file.substr(file.rfind('.') + 1), {"ts", "mts", "cts", "tsx"});
  if (code.language != Language::kJavaScript || !is_typescript) {
    const Source& source = lowering.add_source(code);
    if (code.language != Language::kJavaScript || !source.tree->root().has_error) return source;
  }
  Code erased = code;
  erased.text = without_types(code.text);
  return lowering.add_source(erased);
}

}  // namespace guard::embedded
