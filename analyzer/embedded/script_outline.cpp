#include "embedded/script_outline.h"

#include <utility>

namespace guard::embedded {

using Kind = ScriptToken::Kind;

ScriptOutline::ScriptOutline(std::string_view text, Language language)
    : language_(language), tokens_(script_tokens(text, language)) {
  drop_line_ends();
  pair_brackets();
  for (size_t at = 0, nested_until = 0; is_balanced_ && at < size(); ++at) {
    if (is(at, {"def", "sub", "function"}) && !is(at - 1, {".", "->"})) add_function(at, at < nested_until);
    nested_until = std::max(nested_until, closer_of(at));
  }
}

// Keeps only those that end a statement.
void ScriptOutline::drop_line_ends() {
  const bool has_lines = language_ == Language::kRuby || language_ == Language::kAwk;
  size_t kept = 0;
  for (size_t at = 0; at < size(); ++at) {
    const bool goes_on =
        is(at + 1, {".", "&."}) || is(kept - 1, {"&&", "||", "and", "or", "+", "=", "?", ":", ".", "\\", ","});
    if (!is(at, {"\n"}) || (has_lines && !goes_on)) tokens_[kept++] = tokens_[at];
  }
  tokens_.resize(kept);
}

bool ScriptOutline::opens_ruby_block(size_t at) const {
  if (is(at, {"def", "class", "module", "begin", "case", "do", "for"})) return true;
  const bool is_modifier = at > 0 && !is(at - 1, {"then", "else", "do", "begin"}) &&
                           (tokens_[at - 1].kind != Kind::kSign || is(at - 1, {")", "]", "}"}));
  return is(at, {"if", "unless", "while", "until"}) && !is_modifier;
}

void ScriptOutline::pair_brackets() {
  std::vector<size_t> open;
  bool may_take_do = false;  // as in `while x do`, where it opens nothing of its own
  for (size_t at = 0; at < size(); ++at) {
    closers_.push_back(at);
    const bool is_keyword = language_ == Language::kRuby && is_name(at) && !is(at - 1, {".", "&."}) &&
                            !(is(at + 1, {":"}) && touches_previous(at + 1));
    if (is(at, {"\n", ";", "do"}) && std::exchange(may_take_do, false)) continue;
    if (is(at, {"(", "[", "{"}) || (is_keyword && opens_ruby_block(at))) {
      may_take_do |= is(at, {"while", "until", "for"});
      open.push_back(at);
    } else if (is(at, {")", "]", "}"}) || (is_keyword && is(at, {"end"}))) {
      const bool fits = !open.empty() && is_name(open.back()) == is_name(at);
      is_balanced_ &= fits;
      if (!fits) continue;
      closers_[open.back()] = at;
      open.pop_back();
    }
  }
  is_balanced_ &= open.empty();
  for (const size_t at : open) closers_[at] = size();
}

void ScriptOutline::add_function(size_t at, bool is_nested) {
  const size_t name = is(at + 2, {"."}) ? at + 3 : at + 1;
  if (!is_name(name) || is(at, {"def"}) != (language_ == Language::kRuby)) return;
  if (language_ == Language::kRuby) {
    const size_t body = is(name + 1, {"("}) ? closer_of(name + 1) : find_in_statement(name, {});
    if (body < closer_of(at)) functions[at] = {name, body, closer_of(at), is_nested};
  } else if (const size_t body = find_in_statement(name, {"{", "sub", "function"}); is(body, {"{"})) {
    functions[at] = {name, body, closer_of(body), is_nested};
  }
}

size_t ScriptOutline::find_in_statement(size_t at, Words words) const {
  while (at < size() && !is(at, words) && !is(at, {";", "\n", ")", "]", "}"})) at = closer_of(at) + 1;
  return std::min(at, size());
}

bool ScriptOutline::starts_statement(size_t at) const { return at == 0 || is(at - 1, {";", "\n", "{", "}", "php"}); }

size_t ScriptOutline::end_of_program() const {
  const auto may_run_later = [](const ScriptToken& token) {
    return token.is({"BEGIN", "END", "goto", "endif", "endfor", "endforeach", "endwhile", "endswitch"});
  };
  for (size_t at = 0; is_balanced_ && at < size(); at = closer_of(at) + 1) {
    if (!is(at, {"exit", "die", "abort"}) || !starts_statement(at)) continue;
    const size_t end = find_in_statement(
        at + 1, {"if", "unless", "for", "foreach", "while", "until", "rescue", "=", "exit", "die", "abort"});
    if (!is(end, {";", "\n"})) continue;
    return std::any_of(tokens_.begin(), tokens_.end(), may_run_later) ? size() : end;
  }
  return size();
}

}  // namespace guard::embedded
