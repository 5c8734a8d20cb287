#include "embedded/typescript.h"

#include <utility>

#include "base/strings.h"
#include "embedded/process.h"
#include "embedded/script_tokens.h"

namespace guard::embedded {
namespace {

using Kind = ScriptToken::Kind;
using Words = std::initializer_list<std::string_view>;

// It takes the place of such a parameter's modifier.
constexpr std::string_view kPropertyMark = "/*my*/";

// Puts spaces in place of the types, so that the JavaScript grammar can parse the code.
class TypeEraser {
 public:
  explicit TypeEraser(const Text& code) : code_(code), tokens_(script_tokens(code.view(), Language::kJavaScript)) {
    std::erase_if(tokens_, [](const ScriptToken& token) { return token.is({"\n"}); });
    pair_brackets();
  }

  Text erase() && {
    for (size_t at = 0; at < tokens_.size();) {
      if (is(at, {"enum"}) && is_name(at + 1) && is(at + 2, {"{"})) {
        at = rewrite_enum(at);
        continue;
      }
      const size_t end = std::min(end_of_type_syntax(at), tokens_.size());
      const bool is_property =
          brackets_.back().is_parenthesis && is(at, {"public", "private", "protected", "readonly"});
      end > at ? replace(at, end, is_property ? kPropertyMark : "") : track(at);
      at = std::max(end, at + 1);
    }
    return std::move(erased_.append(code_.substr(erased_.size())));
  }

 private:
  struct Bracket {
    bool holds_declarations = false;  // parameters or a class's members, where `name:` can only start a type
    bool is_parenthesis = false;
    bool lists_imports = false;
    int open_colons = 0;  // that a `?` or a `case` is waiting for
  };

  [[nodiscard]] bool is(size_t at, Words words) const { return at < tokens_.size() && tokens_[at].is(words); }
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
    if (is(keyword, {"interface"}) && is_name(keyword + 1)) {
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
           .is_parenthesis = is(at, {"("}),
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

  // `enum E {A = 1}` becomes `var E={A : 1}`. Gives the token after it.
  size_t rewrite_enum(size_t at) {
    if (is(at - 1, {"const", "declare"}) && tokens_[at - 1].begin >= erased_.size()) replace(at - 1, at, "");
    replace(at, at + 3, cat("var ", tokens_[at + 1].text, "={"));
    const size_t end = after_brackets(at + 2);
    for (size_t inside = at + 3; inside < end; ++inside) {
      if (is(inside, {"="})) replace(inside, inside + 1, ":");
    }
    return std::max(end, at + 3);
  }

  // The text is filled up with spaces, so that all else stays in its place.
  void replace(size_t first, size_t end, std::string_view text) {
    const size_t begin = tokens_[first].begin;
    const size_t size = tokens_[end - 1].end - begin;
    erased_.append(code_.substr(erased_.size(), begin - erased_.size()));
    std::string filled(text);
    filled.resize(size, ' ');
    erased_.append(filled, code_.origin(begin, begin + size));
  }

  const Text& code_;
  std::vector<ScriptToken> tokens_;
  std::vector<size_t> closers_;
  std::vector<Bracket> brackets_ = {{}};
  bool awaits_class_body_ = false;
  Text erased_;
};

}  // namespace

bool is_parameter_property(const Source& source, const Node& parameter) {
  const std::string_view before = source.text.view().substr(0, parameter.begin);
  return before.substr(0, before.find_last_not_of(kWhitespace) + 1).ends_with(kPropertyMark);
}

const Source& add_parsed_source(Lowering& lowering, const Code& code) {
  const std::string_view file = code.name.empty() ? lowering.analysis.sources.front().path : code.name.view();
  const bool is_typescript = is_one_of(last_part(file), {"ts", "mts", "cts", "tsx"});
  if (code.language != Language::kJavaScript || !is_typescript) {
    const Source& source = lowering.add_source(code);
    if (code.language != Language::kJavaScript || !source.tree->root().has_error) return source;
  }
  Code erased = code;
  erased.text = TypeEraser(code.text).erase();
  return lowering.add_source(erased);
}

}  // namespace guard::embedded
