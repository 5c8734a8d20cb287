// Finds the calls in Ruby, Perl, PHP and awk, with as much of their arguments as simple expressions show.

#include "base/strings.h"
#include "embedded/library.h"
#include "embedded/script_tokens.h"
#include "embedded/without_grammar.h"
#include "lower/escapes.h"
#include "lower/placeholders.h"

namespace guard::embedded {
namespace {

using Kind = ScriptToken::Kind;

// Functions that compute what one of Python's does.
constexpr std::pair<std::string_view, std::string_view> kEquivalents[] = {
    {"Dir.home", "os.homedir"},
    {"Dir.pwd", "os.getcwd"},
    {"getcwd", "os.getcwd"},
    {"Dir.chdir", "os.chdir"},
    {"chdir", "os.chdir"},
    {"Dir.tmpdir", "os.tmpdir"},
    {"sys_get_temp_dir", "os.tmpdir"},
    {"Dir.mktmpdir", "tempfile.mkdtemp"},
    {"tempdir", "tempfile.mkdtemp"},
    {"File.join", "path.join"},
    {"File.expand_path", "os.path.expanduser"},
    {"Dir.glob", "glob.glob"},
    {"Dir", "glob.glob"},
    {"glob", "glob.glob"},
    {"ENV", "os.getenv"},
    {"$ENV", "os.getenv"},
    {"ENVIRON", "os.getenv"},
    {"ENV.fetch", "os.getenv"},
    {"getenv", "os.getenv"},
    {"escapeshellarg", "shlex.quote"},
};

std::string_view equivalent_of(std::string_view name) {
  const auto* found =
      std::find_if(std::begin(kEquivalents), std::end(kEquivalents), [name](auto& each) { return each.first == name; });
  return found == std::end(kEquivalents) ? "" : found->second;
}

class OneLiner {
 public:
  OneLiner(Process& process, const Source& source)
      : process_(process), source_(source), tokens_(script_tokens(source.text.view(), source.language)) {}

  void lower() {
    while (at_ < tokens_.size()) {
      if (!expression()) ++at_;
    }
  }

 private:
  [[nodiscard]] bool is(Language language) const { return source_.language == language; }
  [[nodiscard]] bool sees(std::initializer_list<std::string_view> words, size_t ahead = 0) const {
    const size_t at = at_ + ahead;
    return at < tokens_.size() && (tokens_[at].kind == Kind::kSign || tokens_[at].kind == Kind::kName) &&
           is_one_of(tokens_[at].text, words);
  }
  bool takes(std::initializer_list<std::string_view> words) { return sees(words) && (++at_, true); }
  [[nodiscard]] bool sees_end() const {
    return at_ >= tokens_.size() ||
           sees({";", ")", "]", "}", "{", "|", "||", "&&", ">", "or", "and", "if", "unless", "for", "foreach", "while",
                 "do", "end"}) ||
           (sees({"\n"}) && (is(Language::kRuby) || is(Language::kAwk)));
  }
  [[nodiscard]] Span span_from(size_t first) const { return {source_.id, tokens_[first].begin, tokens_[at_ - 1].end}; }
  [[nodiscard]] Text text_of(std::string_view part) const {
    const auto begin = static_cast<uint32_t>(part.data() - source_.text.view().data());
    return source_.slice({.begin = begin, .end = static_cast<uint32_t>(begin + part.size())});
  }

  std::optional<Value> expression() {
    const Budget::Level level(process_.lowering.budget);
    const size_t first = at_;
    std::optional<Value> value = term();
    if (!value) return value;
    Values parts = {std::move(*value)};
    while (is(Language::kAwk) ? !sees_end() : takes({is(Language::kRuby) ? "+" : "."})) {
      std::optional<Value> more = term();
      if (!more) break;
      parts.push_back(std::move(*more));
    }
    Value whole = parts.size() == 1 ? std::move(parts.front()) : concatenate(parts);
    process_.lowering.budget.spend_on_bytes(whole.text.size() + whole.weight);
    whole.span = span_from(first);
    if (whole.is(Value::Kind::kList)) variables_["$_"] = Value::choice(whole.elements());
    if (is(Language::kAwk) && sees({"|"}) && sees({"getline"}, 1)) process_.invoke("system", {whole.span, {whole}});
    return whole;
  }

  std::optional<Value> term() {
    if (at_ >= tokens_.size()) return std::nullopt;
    if (takes({"(", "["})) {
      const bool is_list = tokens_[at_ - 1].text == "[";
      Values items = arguments(true).positional;
      return items.size() == 1 && !is_list ? items.front() : Value::list(std::move(items));
    }
    // A loop's variable, as in `each { |f|` and `as $f`, stands for the elements of the latest list.
    if ((is(Language::kRuby) && sees({"|"}) && sees({"|"}, 2)) ||
        (is(Language::kPhp) && sees({"as"}) && at_ + 1 < tokens_.size())) {
      variables_[tokens_[at_ + 1].text] = variable("$_");
      at_ += sees({"|"}) ? 3 : 2;
      return Value();
    }
    const ScriptToken& token = tokens_[at_];
    if (token.kind == Kind::kSign) return std::nullopt;
    ++at_;
    switch (token.kind) {
      case Kind::kName: return named(at_ - 1);
      case Kind::kString: return Value::of(with_placeholder(text_of(token.text), "\\'", Text("'")));
      case Kind::kTemplate: return interpolated(token.text);
      case Kind::kCommand:
        return process_.invoke("backticks", {span_from(at_ - 1), {interpolated(token.text)}}), Value();
      case Kind::kWords: return split_text(Value::of(text_of(token.text)), nullptr);
      case Kind::kGlob: return has_wildcard(token.text) ? matches_of(interpolated(token.text)) : Value();
      default: return Value();
    }
  }

  Value named(size_t first) {
    const std::string_view written = tokens_[first].text;
    if (takes({"="})) return variables_[written] = expression().value_or(Value());
    if (takes({"+=", ".="}))
      return variables_[written] = concatenate({variable(written), expression().value_or(Value())});
    const std::string_view before = first > 0 ? tokens_[first - 1].text : "";
    const bool is_definition = is_one_of(before, {"sub", "def", "function"});
    const bool is_key = sees({"=>", ":"}) || (sees({"}"}) && first > 0 && tokens_[first - 1].text == "{" &&
                                              tokens_[first - 1].end == tokens_[first].begin);
    const std::string name = cat(before == "->" ? "object." : "", replace_all(written, "::", "."));
    const bool prints = is_one_of(name, {"print", "puts", "say", "echo", "printf", "sprintf"});
    const std::string_view equivalent = equivalent_of(name);
    if (is_definition || is_key || (!prints && equivalent.empty() && (name.starts_with('$') || !process_.knows(name))))
      return variable(written);

    const bool is_enclosed = equivalent.empty() ? takes({"("}) : takes({"(", "[", name == "$ENV" ? "{" : "("});
    Call call = is_enclosed || !sees({",", "+", "."}) ? arguments(is_enclosed) : Call();
    call.span = span_from(first);
    if (name == "$ENV" && at_ == first + 4) call.positional = {Value::of(Text(tokens_[first + 2].text))};
    if (equivalent == "tempfile.mkdtemp") call.positional.clear();
    if (!equivalent.empty()) return variables_["$_"] = computed_call(process_, equivalent, call).value_or(Value());
    if (name.ends_with("printf")) {
      call.positional = {percent_formatted(call.argument(0), slice_of(Value::list(call.positional), 1, std::nullopt))};
      if (name == "sprintf") return call.positional.front();
    }
    if (prints) return print(call), Value();
    if (call.positional.empty()) call.positional = {variable("$_")};
    process_.invoke(name, call);
    return {};
  }

  void print(const Call& call) {
    const Value line =
        concatenate({concatenate(call.positional, Text(is(Language::kAwk) ? " " : "")), Value::of(Text("\n"))});
    if (!is(Language::kAwk) || !takes({"|"})) {
      if (find_hole(line.text.view()) != 0 && !sees({">"})) process_.print(line);
      return;
    }
    const Value command = expression().value_or(Value());
    process_.invoke("system", {call.span, {command}, {{"input", line}}});
  }

  Call arguments(bool is_enclosed) {
    Call call;
    bool starts_argument = true;
    std::string keyword;
    while (is_enclosed ? at_ < tokens_.size() && !takes({")", "]", "}"}) : !sees_end()) {
      if (takes({"\n"})) continue;
      if (takes({","})) {
        starts_argument = true;
      } else if (starts_argument && sees({":", "=>"}, 1)) {
        keyword = tokens_[at_].text;
        at_ += 2;
      } else if (takes({"{"})) {
        const Budget::Level level(process_.lowering.budget);
        const Call fields = arguments(true);
        call.keywords.insert(call.keywords.end(), fields.keywords.begin(), fields.keywords.end());
      } else {
        const std::optional<Value> value = expression();
        at_ += value ? 0 : 1;
        // What goes on after a value, such as an operator or a method, makes it unknown.
        if (!std::exchange(starts_argument, false)) {
          if (call.keywords.empty() && !call.positional.empty()) call.positional.back() = {};
        } else if (keyword.empty()) {
          call.positional.push_back(value.value_or(Value()));
        } else {
          call.keywords.emplace_back(std::exchange(keyword, ""), value.value_or(Value()));
        }
      }
    }
    return call;
  }

  [[nodiscard]] Value variable(std::string_view name) const {
    if (is_one_of(name, {"true", "false", "0"})) return Value::boolean(name == "true");
    if (name.starts_with("$ENV{") || name.starts_with("ENV["))
      return process_.variable(trim(name.substr(4), "{}[]'\""));
    const auto found = variables_.find(name);
    return found == variables_.end() ? Value() : found->second;
  }

  Value interpolated(std::string_view text) {
    const std::string_view opener = is(Language::kRuby) ? "#{" : "$";
    Values parts;
    size_t copied = 0;
    for (size_t at = 0; !is(Language::kAwk) && (at = text.find(opener, at)) != std::string_view::npos;
         at = std::max(at + 1, copied)) {
      size_t end = at + 1;
      while (end < text.size() && (std::isalnum(static_cast<unsigned char>(text[end])) != 0 || text[end] == '_')) ++end;
      if (text.substr(end).starts_with('{')) end = std::min(text.find('}', end), text.size() - 1) + 1;
      if (end == at + 1 || (at > 0 && text[at - 1] == '\\')) continue;
      parts.push_back(Value::of(decode_escapes(text_of(text.substr(copied, at - copied)))));
      parts.push_back(
          variable(is(Language::kRuby) ? trim(text.substr(at, end - at), "#{}") : text.substr(at, end - at)));
      process_.lowering.budget.spend_on_bytes(parts.back().text.size());
      copied = end;
    }
    parts.push_back(Value::of(with_placeholder(decode_escapes(text_of(text.substr(copied))), "\\$", Text("$"))));
    return concatenate(parts);
  }

  Process& process_;
  const Source& source_;
  std::vector<ScriptToken> tokens_;
  size_t at_ = 0;
  std::map<std::string_view, Value> variables_;
};

}  // namespace

void lower_one_liner(Process& process, const Source& source) {
  // Only awk does nothing but what is read here.
  if (source.language != Language::kAwk) process.note_opaque(process.code.origin);
  OneLiner(process, source).lower();
}

}  // namespace guard::embedded
