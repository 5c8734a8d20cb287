#include "shell/expansion.h"

#include "base/scoped.h"
#include "base/strings.h"
#include "lower/escapes.h"
#include "shell/interpreter.h"

namespace guard::shell {
namespace {

// In the grammar this makes the rest the text of a heredoc. Bash itself rejects it.
constexpr std::string_view kHeredocPrefix = ";;<<";

constexpr size_t kUsualPieces = 6;

bool is_glob(std::string_view text) {
  bool is_in_brackets = false;
  char previous = 0;
  for (const char c : text) {
    if (c == '*' || c == '?' || (c == ']' && is_in_brackets) || (c == '(' && contains("!@+", previous))) return true;
    is_in_brackets |= c == '[';
    previous = c;
  }
  return false;
}

bool may_expand(char c) { return c == '\\' || c == '{' || c == '~' || c == '*' || c == '?' || c == '[' || c == '('; }

std::string without_comparisons(std::string_view expression) {
  std::string rest = replace_all(replace_all(expression, "<<=", "="), ">>=", "=");
  for (const std::string_view comparison : {"==", "!=", "<=", ">="}) rest = replace_all(rest, comparison, " ");
  return rest;
}

Text without_leading_tabs(const Text& body) {
  Text stripped;
  for (size_t at = 0; (at = body.view().find_first_not_of('\t', at)) != std::string_view::npos;) {
    const size_t end = std::min(body.view().find('\n', at), body.size() - 1) + 1;
    stripped.append(body.substr(at, end - at));
    at = end;
  }
  return stripped;
}

}  // namespace

Text unescape(const Text& text, std::string_view escapable) {
  Text out;
  size_t copied = 0;
  for (size_t at = 0; (at = text.view().find('\\', at)) < text.size() - 1 && at != std::string_view::npos; at += 2) {
    const char next = text.view()[at + 1];
    if (next != '\n' && !contains(escapable, next)) continue;
    out.append(text.substr(copied, at - copied));
    if (next != '\n') out.append(text.view().substr(at + 1, 1), text.origin(at, at + 2));
    copied = at + 2;
  }
  return copied == 0 ? text : out.append(text.substr(copied));
}

void Expansion::add_words(const Node& word, std::vector<Word>& words) {
  const Source& source = shell_.source();
  const Span span = source.span_of(word);
  shell_.lowering.budget.spend_on_bytes(word.end - word.begin);
  if (word.kind == "word" && std::ranges::none_of(source.text_of(word), [](char c) { return may_expand(c); })) {
    return words.push_back({source.slice(word), span});
  }
  if (word.kind != "word" && word.kind != "concatenation") return split_fields(pieces_of(&word), span, words);
  const WordParts parts = parts_of(source, word);
  const std::vector<WordParts> expanded = expand_braces(parts, shell_.lowering.budget);
  for (const WordParts& each : expanded.empty() ? std::span(&parts, 1) : std::span(expanded)) {
    Pieces pieces;
    pieces.reserve(kUsualPieces);
    add_parts(each, pieces);
    split_fields(std::move(pieces), span, words);
  }
}

Expansion::Pieces Expansion::pieces_of(const Node* word) {
  Pieces pieces;
  if (word == nullptr) return pieces;
  pieces.reserve(kUsualPieces);
  if (word->kind == "word" || word->kind == "concatenation") {
    add_parts(parts_of(shell_.source(), *word), pieces);
  } else {
    add_node(*word, false, pieces);
  }
  return pieces;
}

Text Expansion::joined(const Pieces& pieces) {
  Text text;
  for (const Piece& piece : pieces) piece.kind == Piece::Kind::kBreak ? text.append(" ") : text.append(piece.text);
  return text;
}

Text Expansion::text_of(const Node* word) { return joined(pieces_of(word)); }

Text Expansion::pattern_of(const Node* word) {
  std::string pattern;
  for (const Piece& piece : pieces_of(word)) {
    for (const char c : piece.text.view()) {
      if (piece.kind == Piece::Kind::kQuoted && contains("*?[\\(", c)) pattern += '\\';
      pattern += c;
    }
  }
  // Extended globs are beyond the matcher.
  const bool is_extended = contains(replace_all(pattern, "\\(", ""), '(');
  return is_extended ? Text(Hole::kUnknown) : Text(pattern);
}

void Expansion::add_parts(const WordParts& parts, Pieces& pieces) {
  for (const WordPart& part : parts) {
    if (part.node != nullptr) {
      add_node(*part.node, false, pieces);
    } else {
      add_unquoted(part.text, &part == parts.data(), &part == &parts.back(), pieces);
    }
  }
}

void Expansion::add_unquoted(const Text& text, bool may_have_tilde, bool is_last, Pieces& pieces) {
  const std::string_view raw = text.view();
  size_t copied = 0;
  const size_t tilde = may_have_tilde ? raw.find('~') : std::string_view::npos;
  if (tilde == 0 ||
      (tilde != std::string_view::npos && raw[tilde - 1] == '=' && is_variable_name(raw.substr(0, tilde - 1)))) {
    const size_t end = std::min(raw.find('/', tilde), raw.size());
    Text home =
        end < raw.size() || is_last ? home_of(raw.substr(tilde + 1, end - tilde - 1), text.origin(tilde, end)) : Text();
    if (!home.empty()) {
      pieces.push_back({text.substr(0, tilde).append(home), Piece::Kind::kQuoted});
      copied = end;
    }
  }
  for (size_t at = copied; (at = raw.find('\\', at)) != std::string_view::npos && at + 1 < raw.size();
       copied = at += 2) {
    pieces.push_back({text.substr(copied, at - copied), Piece::Kind::kLiteral});
    if (raw[at + 1] != '\n')
      pieces.push_back({Text(raw.substr(at + 1, 1), text.origin(at, at + 2)), Piece::Kind::kQuoted});
  }
  pieces.push_back({text.substr(copied), Piece::Kind::kLiteral});
}

Text Expansion::home_of(std::string_view user, Span from) {
  if (user.empty()) return Text(read("HOME").scalar().view(), from);
  if (user == "+") return Text(read_cwd(), from);
  if (user == "-") return Text(read("OLDPWD").scalar().view(), from);
  if (!is_variable_name(replace_all(user, "-", "_"))) return {};
  if (user == read("USER").scalar().view()) return home_of("", from);
  return Text(user == "root" ? "/root" : cat("/home/", user), from);
}

void Expansion::add_node(const Node& node, bool is_quoted, Pieces& pieces) {
  const Budget::Level level(shell_.lowering.budget);
  const Source& source = shell_.source();
  const std::string_view kind = node.kind;
  const Piece::Kind as_result = is_quoted ? Piece::Kind::kQuoted : Piece::Kind::kExpanded;
  const auto inside_quotes = [&] {
    const size_t begin = source.text_of(node).find('\'') + 1;
    return source.slice(node).substr(begin, std::max<size_t>(node.end - node.begin, begin + 1) - begin - 1);
  };
  if (kind == "raw_string") {
    pieces.push_back({inside_quotes(), Piece::Kind::kQuoted});
  } else if (kind == "string") {
    add_string(source, node, "$`\"\\", pieces);
  } else if (kind == "simple_expansion" || kind == "expansion") {
    add_parameter(node, is_quoted, pieces);
  } else if (kind == "command_substitution" || kind == "backtick_substitution") {
    last_substitution = choices.pick_outcome([&] { return shell_.substitute(node, is_quoted, state); });
    follows_failure |= last_substitution->is_mishap;
    pieces.push_back({last_substitution->text, as_result});
  } else if (kind == "ansi_c_string") {
    const Text decoded = decode_escapes(inside_quotes());
    pieces.push_back({decoded.substr(0, decoded.view().find('\0')), Piece::Kind::kQuoted});
  } else if (kind == "arithmetic_expansion") {
    evaluate_arithmetic(node);
    pieces.push_back({Text(Hole::kName, source.span_of(node)), as_result});
  } else if (kind == "process_substitution") {
    add_process_substitution(node, pieces);
  } else if (node.descendant_count == 0) {
    if (node.is_named && !kind.starts_with("heredoc_")) pieces.push_back({source.slice(node), Piece::Kind::kLiteral});
  } else {
    for (const Node& child : node.children()) add_node(child, is_quoted, pieces);
  }
}

void Expansion::add_string(const Source& source, const Node& string, std::string_view escapable, Pieces& pieces) {
  const Scoped list(has_list_, false);
  for (const Node& child : string.children()) {
    if (child.kind == "string_content" || child.kind == "heredoc_content") {
      pieces.push_back({unescape(source.slice(child), escapable), Piece::Kind::kQuoted});
    } else if (child.is_named) {
      add_node(child, true, pieces);
    }
  }
  // "" is a word, but "$@" with no arguments is none.
  if (!has_list_) pieces.push_back({Text(), Piece::Kind::kQuoted});
}

void Expansion::add_process_substitution(const Node& node, Pieces& pieces) {
  const Span span = shell_.source().span_of(node);
  const std::string path = cat("/dev/fd/", span.source, '.', span.begin);
  if (shell_.source().text_of(node).starts_with('>')) {
    readers.emplace_back(&node, path);
  } else {
    const Outcome outcome = choices.pick_outcome([&] { return shell_.substitute(node, false, state); });
    shell_.lowering.files.write(path, outcome.text, {.place = shell_.context().place});
  }
  pieces.push_back({Text(path, span), Piece::Kind::kQuoted});
}

Text Expansion::heredoc_text(const Node& redirect) {
  const Source& source = shell_.source();
  const Node* body = shell_.heredoc_body(redirect);
  const Node* delimiter = redirect.child_of_kind("heredoc_start");
  if (body == nullptr || delimiter == nullptr) return {};
  shell_.lowering.budget.spend_on_bytes(body->end - body->begin);
  Text text =
      redirect.child_of_kind("<<-") != nullptr ? without_leading_tabs(source.slice(*body)) : source.slice(*body);
  if (source.text_of(*delimiter).find_first_of("'\"\\") != std::string_view::npos) return text;
  if (!contains(text.view(), '$') && !contains(text.view(), '`')) return unescape(text, "\\");

  const Source& parsed = shell_.parse_once(*body, [&] { return Text(kHeredocPrefix).append(text); });
  const Interpreter::InSource inside(shell_, parsed);
  const Node& root = parsed.tree->root();
  if (root.has_error) shell_.lowering.add_unparsed(parsed.span_of(root), shell_.context());
  Pieces pieces;
  const Node* content = root.child_of_kind("heredoc_text");
  add_string(parsed, content == nullptr ? root : *content, "$`\\", pieces);
  return joined(pieces);
}

std::string Expansion::evaluate_arithmetic(const Node& node) {
  std::string expression;
  for (const Node& child : node.children()) {
    if (child.field == "body") continue;
    Pieces pieces;
    add_node(child, true, pieces);
    for (const Piece& piece : pieces)
      expression.append(piece.text.view()).append(piece.text.is_doubtful() ? hole_text(Hole::kName) : "");
  }
  forget_assigned(expression);
  return expression;
}

void Expansion::forget_assigned(std::string_view expression) {
  const std::string bare = without_comparisons(expression);
  if (!contains(bare, '=') && !contains(bare, "++") && !contains(bare, "--")) return;
  for (const std::string_view name : split(bare, " \t\n+-*/%=<>!&|^~?:,;()[]")) {
    if (is_variable_name(name)) shell_.store.assign(state, name, Text(Hole::kName));
  }
}

Text Expansion::field_separators() {
  const Value* value = shell_.store.find(state, "IFS") == nullptr ? nullptr : &read("IFS");
  return value == nullptr || value->is_unset() || !value->scalar().is_known() ? Text(" \t\n") : value->scalar();
}

void Expansion::split_fields(Pieces pieces, Span span, std::vector<Word>& words) {
  Word word{.span = span};
  std::string unquoted;
  bool is_started = false;
  const auto end_word = [&] {
    word.is_glob = is_glob(unquoted);
    if (is_started) words.push_back(std::move(word));
    word = {.span = span};
    unquoted.clear();
    is_started = false;
  };
  const auto add = [&](Text text, bool is_quoted) {
    is_started |= is_quoted || !text.empty();
    if (!is_quoted) unquoted += text.view();
    if (word.text.empty()) {
      word.text = std::move(text);
    } else {
      word.text.append(text);
    }
  };
  for (Piece& piece : pieces) {
    if (piece.kind == Piece::Kind::kBreak) end_word();
    if (piece.kind != Piece::Kind::kExpanded) {
      add(std::move(piece.text), piece.kind == Piece::Kind::kQuoted);
      continue;
    }
    const Text separators = field_separators();
    const std::string_view text = piece.text.view();
    bool follows_space = false;
    for (size_t at = 0; at < text.size(); ++at) {
      const size_t end = std::min(text.find_first_of(separators.view(), at), text.size());
      add(piece.text.substr(at, end - at), false);
      if (end == text.size()) break;
      shell_.lowering.budget.spend(4);
      // A separator that is not white space ends a field even when it is empty.
      const bool is_space = contains(" \t\n", text[end]);
      is_started |= !is_space && !(follows_space && end == at);
      follows_space = is_space && (is_started || follows_space);
      end_word();
      at = end;
    }
  }
  end_word();
}

}  // namespace guard::shell
