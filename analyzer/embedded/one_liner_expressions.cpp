// Variables, strings, lists and the operators on them.

#include "embedded/library.h"
#include "embedded/one_liner.h"
#include "embedded/scanner.h"
#include "lower/escapes.h"
#include "lower/placeholders.h"

namespace guard::embedded {
namespace {

using Kind = ScriptToken::Kind;

// Finds the variables and the code inside a string.
class Interpolations : Scanner {
 public:
  Interpolations(std::string_view text, Language language) : Scanner(text), language_(language) {}

  // The text up to the next one, and its code, which is empty at the end.
  std::pair<std::string_view, std::string_view> next() {
    const size_t begin = at_;
    for (; at_ < text_.size() && language_ != Language::kAwk; at_ += text_[at_] == '\\' ? 2 : 1) {
      const size_t start = at_;
      const std::string_view code = read_code();
      if (!code.empty()) return {between(begin, start), code};
      if (at_ >= text_.size()) break;
    }
    return {between(begin, text_.size()), {}};
  }

 private:
  std::string_view read_code() {
    const size_t start = at_;
    if (language_ == Language::kRuby ? starts("#{") : language_ == Language::kPhp && starts("{$")) {
      const size_t open = find("{", at_);
      at_ = after_brackets(open);
      return between(open + 1, at_ - 1);
    }
    if (language_ == Language::kRuby || !(starts("$") || (language_ == Language::kPerl && starts("@")))) return {};
    size_t end = name_end(at_ + 1);
    while (end > start + 1 && between(end, end + 2) == "::") end = name_end(end + 2);
    if (end == start + 1 && byte_at(end) != '{') return {};
    at_ = contains("{[", byte_at(end)) ? after_brackets(end) : end;
    return between(start, at_);
  }

  [[nodiscard]] size_t after_brackets(size_t at) const {
    int depth = 0;
    do {
      depth += static_cast<int>(contains("{[", text_[at])) - static_cast<int>(contains("}]", text_[at]));
    } while (++at < text_.size() && depth > 0);
    return at;
  }

  Language language_;
};

}  // namespace

bool OneLiner::sees_end() const {
  return at_ >= end_ || sees({";", "\n", ")",   "]",  "}",      "{",   "|",       "||",    "&&", ">",   "?",
                              ":", "or", "and", "if", "unless", "for", "foreach", "while", "do", "end", "rescue"});
}

Span OneLiner::span_from(size_t first) const {
  return {source_.id, static_cast<uint32_t>(offset_ + tokens()[first].begin),
          static_cast<uint32_t>(offset_ + tokens()[std::max(at_, first + 1) - 1].end)};
}

std::optional<Value> OneLiner::expression() {
  const Budget::Level level(budget_);
  const size_t first = at_;
  std::optional<Value> value = concatenation();
  if (!value) return value;
  while (takes({"||", "//", "??"})) {
    const Value other = concatenation().value_or(Value());
    if (value->truth() != true) value = value->is(Value::Kind::kNull) ? other : Value::choice({*value, other});
  }
  if (takes({"?"})) {
    const Value if_true = sees({":"}) ? *value : expression().value_or(Value());
    value = Value::choice({if_true, takes({":"}) ? expression().value_or(Value()) : Value()});
  }
  value->span = span_from(first);
  if (is(Language::kAwk) && sees({"|"}) && sees({"getline"}, 1)) process_.invoke("system", {value->span, {*value}});
  return value;
}

std::optional<Value> OneLiner::concatenation() {
  std::optional<Value> first = term();
  const auto goes_on = [this] { return is(Language::kAwk) ? !sees_end() : takes({is(Language::kRuby) ? "+" : "."}); };
  Values parts;
  while (first && goes_on()) {
    const std::optional<Value> more = term();
    if (!more) break;
    budget_.spend_on_bytes(first->text.size() + first->weight + more->text.size());
    if (first->is(Value::Kind::kList)) {
      first = appended(*first, *more);
    } else if (first->is(Value::Kind::kPath)) {
      first = as_path(joined_path({*first, *more}));
    } else {
      if (parts.empty()) add_part(parts, std::exchange(*first, {}));
      add_part(parts, *more);
    }
  }
  return parts.empty() ? first : concatenate(parts);
}

// With the indexes and methods that follow it.
std::optional<Value> OneLiner::term() {
  const size_t first = at_;
  std::optional<Value> value = primary();
  while (value) {
    budget_.spend();
    const bool has_joint = is(Language::kRuby) ? sees({".", "&."}) : sees({"->"});
    if (has_joint && sees_name(1)) {
      ++at_;
      value = method(*value, first);
    } else if (sees_attached({"["}) || (is(Language::kPerl) && sees_attached({"{"}) && !tokens().is(at_ - 1, {")"}))) {
      value = indexed(*value);
    } else if (takes({"->"})) {
      value = Value();
    } else {
      break;
    }
  }
  return value;
}

std::optional<Value> OneLiner::primary() {
  if (at_ >= end_) return std::nullopt;
  if (sees({"("}) && tokens().is(tokens().closer_of(at_) + 1, {"="})) return assigned_list(false);
  if (sees({"(", "["})) {
    const bool is_list = sees({"["});
    Call items = enclosed_arguments();
    if (items.positional.size() == 1 && !is_list) return std::move(items.positional.front());
    return Value::list(is(Language::kPerl) ? flattened(items.positional) : std::move(items.positional));
  }
  if (tokens().closer_of(at_) > at_) return run_block(at_), Value();
  const ScriptToken& token = tokens()[at_];
  if (token.kind == Kind::kSign) return std::nullopt;
  if (token.kind == Kind::kName) return named();
  const Span span = span_from(at_++);
  switch (token.kind) {
    case Kind::kString: return Value::of(with_placeholder(text_in(source_, token.text), "\\'", Text("'")));
    case Kind::kTemplate: return interpolated(token.text);
    case Kind::kCommand: return any_line(process_.invoke("backticks", {span, {interpolated(token.text)}}));
    case Kind::kWords: return split_text(Value::of(text_in(source_, token.text)), nullptr);
    case Kind::kGlob:
      if (has_wildcard(token.text)) return matches_of(interpolated(token.text));
      return Value::list({is_one_of(token.text, {"", "STDIN"}) ? any_line(process_.input()) : Value()}, true);
    default: return Value();
  }
}

Value OneLiner::named() {
  const bool declares = is(Language::kPerl) && takes({"my", "local", "our"});
  if (declares && sees({"("})) return assigned_list(true);
  if (is(Language::kPhp) && sees_name(1)) takes({"new"});
  while (is(Language::kPhp) && sees({"\\"}, 1) && sees_name(2)) at_ += 2;
  if (!sees_name()) return {};
  const size_t first = at_++;
  const std::string_view name = tokens()[first].text;
  if (sees({"=", "+=", ".="}) || (is(Language::kRuby) && sees({"<<"})) || declares) return assigned(name, declares);
  if (is(Language::kPerl) && name == "push" && sees_name(sees({"("}) ? 1 : 0)) {
    const std::string_view list = tokens()[at_ + (sees({"("}) ? 1 : 0)].text;
    return variables_.set(list, Value::list(flattened(arguments(first).positional))), Value();
  }
  if (sees({"=>"}) || sees_attached({":"})) return {};
  if (is(Language::kPerl) && sees({"{"}) && is_one_of(name, {"sub", "eval", "do"})) return run_block(at_), Value();
  if (is(Language::kPerl) && is_one_of(name, {"map", "grep", "find"})) return run_over_list(name);
  if (name == "foreach" || (is(Language::kPerl) && is_one_of(name, {"for", "while"}))) return bind_loop(), Value();
  if (name == "return" && returned_ != nullptr && !sees_end()) {
    Value result = expression().value_or(Value());
    return returned_->emplace_back(std::move(result));
  }
  if (is_one_of(name, {"if", "elsif", "elseif", "else", "unless", "while", "for", "return", "or", "and", "not"}))
    return {};
  if (name == "shift" && is(Language::kPerl) && (sees_end() || sees({",", "//"}))) {
    const std::string_view list = returned_ != nullptr ? "@_" : "@ARGV";
    const Value all = variable(list);
    variables_.set(list, slice_of(all, 1, std::nullopt));
    return item_at(all, Value::of(Text("0"), Value::Kind::kLiteral));
  }
  const bool is_item = is(Language::kPerl) && name.starts_with('$') && sees_attached({"["});
  if (is_item) return variable(cat('@', name.substr(1)));
  const bool is_variable =
      variables_.find(name) != nullptr ? !sees_attached({"("}) : contains("$@0123456789", name[0]) && name != "$ENV";
  if (is_variable || is_one_of(name, {"true", "false", "nil", "null"})) return variable(name);
  return call(replace_all(name, "::", "."), nullptr, first);
}

Value OneLiner::assigned(std::string_view name, bool declares) {
  const bool follows_condition = tokens().is(at_ - 2, {")", "else", "&&", "||", "and", "or"}) && !declares;
  const bool appends = !sees({"="});
  Value value = takes({"=", "+=", ".=", "<<"}) ? expression().value_or(Value()) : Value::unassigned();
  // One turn of `while (my $name = readdir ...)`.
  if (is(Language::kPerl) && name.starts_with('$') && value.is_sample) value = any_element({value});
  if (appends && !declares) value = appended(variable(name), value);
  if (declares) {
    variables_.declare(name, value);
  } else {
    follows_condition || sees({"if", "unless"}) ? variables_.maybe_set(name, value) : variables_.set(name, value);
  }
  return value.is(Value::Kind::kUnassigned) ? Value() : value;
}

// `my ($a, $b) = LIST`
Value OneLiner::assigned_list(bool declares) {
  const size_t open = at_;
  const size_t close = tokens().closer_of(open);
  at_ = std::min(close + 1, end_);
  const Value list = takes({"="}) ? expression().value_or(Value()) : Value();
  for (size_t at = open + 1, index = 0; at < close; ++at) {
    budget_.spend();
    if (!tokens().is_name(at)) continue;
    const std::string_view name = tokens()[at].text;
    Value item = name.starts_with('@') ? slice_of(list, static_cast<long long>(index), std::nullopt)
                                       : item_at(list, Value::of(Text(cat(index++)), Value::Kind::kLiteral));
    declares ? variables_.declare(name, std::move(item)) : variables_.set(name, std::move(item));
  }
  return {};
}

Value OneLiner::indexed(const Value& value) {
  const bool is_bare_key = sees({"{"}) && tokens().closer_of(at_) == at_ + 2;
  if (is_bare_key) return at_ += 3, Value();
  return item_at(value, enclosed_arguments().argument(0));
}

Value OneLiner::variable(std::string_view name) {
  if (const Value* value = variables_.find(name)) return *value;
  if (is_one_of(name, {"true", "false"}) || parse_integer(name)) return Value::of(Text(name), Value::Kind::kLiteral);
  if (is_one_of(name, {"nil", "null"})) return Value::null();
  if (name == "$$") return some_name();
  // The first field of a hash or a count.
  if (is(Language::kAwk) && name == "$1" && trim(process_.input().text.view()) == hole_text(Hole::kName))
    return some_name();
  // Under -n and -p, Perl goes through the lines of its input.
  return name == "$_" ? any_line(process_.input()) : Value();
}

Value OneLiner::interpolated(std::string_view text) {
  Values parts;
  for (Interpolations pieces(text, source_.language);;) {
    const auto [literal, code] = pieces.next();
    add_part(parts, Value::of(with_placeholder(decode_escapes(text_in(source_, literal)), "\\$", Text("$"))));
    if (code.empty()) return concatenate(parts);
    const Value value = code.starts_with("${") ? variable(cat('$', trim(code, "${}"))) : value_of_code(code);
    add_part(parts, value.is(Value::Kind::kList) ? concatenate(value.elements(), Text(" ")) : value);
  }
}

Value OneLiner::value_of_code(std::string_view code) {
  budget_.spend(code.size());
  const ScriptOutline inner(code, source_.language);
  const Scoped outline(tokens_, &inner);
  const Scoped offset(offset_, span_in(source_, code).begin);
  const Scoped position(at_, 0);
  return run_until(inner.size());
}

}  // namespace guard::embedded
