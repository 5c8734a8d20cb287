// Cuts PowerShell and cmd text into commands. Described cmdlets and built-ins become calls, and the rest programs.

#include "base/strings.h"
#include "catalog/compiled.h"
#include "embedded/library.h"
#include "embedded/without_grammar.h"
#include "lower/placeholders.h"

namespace guard::embedded {
namespace {

constexpr size_t kMaxVariableBytes = 4096;

// A Windows path, in the form that the path judgment knows: `C:\Users\x` is /Users/x.
Value as_unix_path(const Process& process, const Word& word) {
  Text text = with_placeholder(word.text, "\\", Text("/"));
  if (text.size() > 1 && text.view()[1] == ':') text = text.size() == 2 ? Text("/") : text.substr(2);
  Value path = process.with_home_expanded(Value::of(std::move(text)));
  path.is_glob = has_wildcard(path.text.view());
  path.span = word.span;
  return path;
}

struct Parameter {
  std::string name;
  bool takes_value = false;
};

// PowerShell takes any prefix of a parameter's name.
Parameter parameter_for(const compiled::Program& description, std::string_view written) {
  for (const flatbuffers::String* option : each(description.options())) {
    const std::vector<std::string_view> parts = split(view(option), " ");
    if (!contains(view(option), cat(" --", written))) continue;
    return {std::string(trim(parts[1], "-")), parts[0] != "0"};
  }
  return {std::string(written)};
}

// Of a command, only a plain word or a joined path is known.
Text value_of(const std::vector<Word>& words) {
  if (words.size() == 3 && to_lower(words[0].view()) == "join-path")
    return Text(words[1].text).append("/").append(words[2].text);
  return words.size() == 1 && !words[0].view().starts_with("Get-") ? words[0].text : Text(Hole::kUnknown);
}

class WindowsShell {
 public:
  WindowsShell(Process& process, const Source& source)
      : process_(process), source_(source), text_(source.text.view()), is_cmd_(source.language == Language::kCmd) {}

  // Up to the bracket that closes them. Gives the value of the last.
  Text read_commands() {
    const Budget::Level level(process_.lowering.budget);
    std::vector<Word> words;
    while ((at_ = std::min(text_.find_first_not_of(is_cmd_ ? " \t\r" : " \t\r,", at_), text_.size())) < text_.size()) {
      const char next = text_[at_];
      if (is_closer(next)) break;
      if (skip_comment(words.empty()) || skip_redirection()) continue;
      if (!is_separator(next)) {
        words.push_back(read_word());
        continue;
      }
      const bool is_pipe = next == '|' && !starts("||");
      at_ += starts("||") ? 2 : 1;
      run(std::exchange(words, {}));
      if (!is_pipe) piped_ = {};
    }
    ++at_;
    Text value = value_of(words);

    run(std::move(words));
    return piped_.text.view().starts_with(hole_text(Hole::kDownload)) ? std::exchange(piped_, {}).text : value;
  }

  [[nodiscard]] bool is_done() const { return at_ >= text_.size(); }

 private:
  [[nodiscard]] bool starts(std::string_view part) const { return text_.substr(at_).starts_with(part); }
  [[nodiscard]] size_t find(std::string_view part, size_t from) const {
    return std::min(text_.find(part, from), text_.size());
  }
  [[nodiscard]] bool is_closer(char byte) const { return byte == ')' || (!is_cmd_ && byte == '}'); }
  [[nodiscard]] bool is_separator(char byte) const { return contains("\n|&", byte) || (!is_cmd_ && byte == ';'); }
  [[nodiscard]] Span span_from(size_t begin) const {
    return {source_.id, static_cast<uint32_t>(begin), static_cast<uint32_t>(std::min(at_, text_.size()))};
  }

  bool skip_comment(bool starts_command) {
    const bool is_remark =
        is_cmd_ ? starts_command && (starts("::") || to_lower(text_.substr(at_, 4)) == "rem ") : starts("#");
    const bool is_continuation = starts(is_cmd_ ? "^\n" : "`\n");
    if (!is_remark && !is_continuation && !starts("<#")) return false;
    at_ = is_continuation ? at_ + 2 : is_remark ? find("\n", at_) : find("#>", at_) + 2;
    return true;
  }

  bool skip_redirection() {
    if (!starts(">") && !starts("1>") && !starts("2>") && !starts("*>")) return false;
    at_ = std::min(text_.find_first_not_of(">& ", at_ + 1), text_.size());
    read_word();
    return true;
  }

  Word read_word() {
    const size_t begin = at_;
    Text text;
    for (bool is_quoted = false; at_ < text_.size();) {
      const char byte = text_[at_];
      if (!is_quoted && (contains(is_cmd_ ? " \t\r>" : " \t\r>,", byte) || is_separator(byte) || is_closer(byte)))
        break;
      if (!is_cmd_ && !is_quoted && (byte == '\'' || starts("@'\n") || starts("@\"\n"))) {
        const size_t open = at_ + (byte == '@' ? 3 : 1);
        at_ = find(byte == '@' ? cat('\n', text_[at_ + 1], '@') : "'", open);
        text.append(text_.substr(open, at_ - open), span_from(open));
        at_ += byte == '@' ? 3 : 1;
      } else if (byte == '"') {
        is_quoted = !is_quoted;
        ++at_;
      } else if (is_quoted ? !is_cmd_ && starts("$(") : byte == '(' || (!is_cmd_ && (byte == '{' || starts("$(")))) {
        at_ += byte == '$' ? 2 : 1;
        text.append(read_commands());
      } else if (byte == (is_cmd_ ? '%' : '$')) {
        text.append(read_variable());
      } else {
        at_ += byte == (is_cmd_ ? '^' : '`') && at_ + 1 < text_.size() ? 2 : 1;
        text.append(text_.substr(at_ - 1, 1), span_from(at_ - 1));
      }
    }
    at_ = std::min(at_, text_.size());
    process_.lowering.budget.spend_on_bytes(text.size());
    return {std::move(text), span_from(begin)};
  }

  Text read_variable() {
    const size_t begin = ++at_;
    while (at_ < text_.size() &&
           (std::isalnum(static_cast<unsigned char>(text_[at_])) != 0 || contains("_:", text_[at_])))
      ++at_;
    const std::string name = replace_all(to_lower(text_.substr(begin, at_ - begin)), "env:", "");
    if (is_cmd_ && starts("%")) ++at_;
    const size_t next = text_.find_first_not_of(' ', at_);
    if (!is_cmd_ && next < text_.size() && text_[next] == '=') {
      at_ = next + 1;
      assigned_ = name;
      return {};
    }
    if (const auto found = variables_.find(name);
        found != variables_.end() && found->second.size() < kMaxVariableBytes) {
      process_.lowering.budget.spend_on_bytes(found->second.size());
      return found->second;
    }
    if (is_one_of(name, {"true", "false"})) return Text(name);
    if (is_one_of(name, {"temp", "tmp"})) return process_.temp_folder().text;
    if (is_one_of(name, {"pwd", "cd"})) return Text(process_.context.cwd);
    return is_one_of(name, {"home", "userprofile"}) ? process_.variable("HOME").as_text() : Text(Hole::kUnknown);
  }

  // Drops the words that only lead up to a command, as in `if exist x` and `for %f in (*) do`.
  void drop_lead_in(std::vector<Word>& words) const {
    const auto word_at = [&words](size_t at) { return at < words.size() ? to_lower(trim(words[at].view(), "@")) : ""; };
    size_t first = 0;
    while (first < words.size() && is_one_of(word_at(first), {"", ".", "call", "else"})) ++first;
    if (is_cmd_ && word_at(first) == "for") {
      while (first < words.size() && word_at(first++) != "do") continue;
    }
    if (is_cmd_ && word_at(first) == "if") {
      while (is_one_of(word_at(++first), {"not", "/i"})) continue;
      first += is_one_of(word_at(first), {"exist", "defined", "errorlevel"}) ? 2 : 1;
    }
    words.erase(words.begin(), words.begin() + static_cast<ptrdiff_t>(std::min(first, words.size())));
  }

  void run(std::vector<Word> words) {
    drop_lead_in(words);
    if (!assigned_.empty()) variables_[std::exchange(assigned_, "")] = value_of(words);
    if (words.empty() || words.front().view() == hole_text(Hole::kUnknown)) return;
    const Span span{source_.id, words.front().span.begin, words.back().span.end};
    const std::string name = to_lower(trim(words.front().view(), "@"));
    const Catalog::Description found = process_.lowering.catalog.describe(source_.language, name);
    if (found.program == nullptr) {
      words.front().text = Text(replace_all(name, "\\", "/"), words.front().span);
      return process_.start(std::move(words), span);
    }
    Call call = bound(*found.program, std::span(words).subspan(1), found.name != "invoke-expression");
    call.span = span;
    const Value path = call.find(0, "path") != nullptr ? call.argument(0, "path") : Value::of(Text("."));
    if (found.name == "set-location") return process_.change_directory(path);
    if (found.name == "get-childitem") {
      const bool is_named_pattern = path.is_glob && call.find(kByKeyword, "recurse") == nullptr;
      piped_ = is_named_pattern ? path : found_in(path.is_glob ? parent_of(path) : path);
      return;
    }
    if (call.find(0, "path") == nullptr && call.find(kByKeyword, "literalpath") == nullptr) call.positional = {piped_};
    piped_ = process_.invoke(found.name, call);
  }

  [[nodiscard]] Call bound(const compiled::Program& description, std::span<const Word> words, bool takes_paths) const {
    Call call;
    for (size_t at = 0; at < words.size(); ++at) {
      const std::string word = to_lower(words[at].view());
      if (is_cmd_ && word.starts_with('/') && (word.size() == 2 || contains("/:", word[2]))) {
        for (const std::string_view flag : split(word, "/")) call.keywords.emplace_back(flag, Value::boolean(true));
      } else if (!is_cmd_ && word.size() > 1 && word.starts_with('-')) {
        const Parameter parameter = parameter_for(description, std::string_view(word).substr(1, word.find(':') - 1));
        const bool has_value = parameter.takes_value && at + 1 < words.size();
        call.keywords.emplace_back(parameter.name, has_value ? as_unix_path(process_, words[++at])
                                                             : Value::boolean(!word.ends_with(":false")));
      } else {
        call.positional.push_back(takes_paths ? as_unix_path(process_, words[at]) : Value::of(words[at].text));
      }
    }
    return call;
  }

  Process& process_;
  const Source& source_;
  std::string_view text_;
  bool is_cmd_;
  size_t at_ = 0;
  std::map<std::string, Text> variables_;
  std::string assigned_;  // the variable that takes the current command's value
  Value piped_;           // what an earlier command of the pipeline lists or fetches
};

}  // namespace

void lower_windows_shell(Process& process, const Source& source) {
  process.note_opaque(process.code.origin);
  for (WindowsShell shell(process, source); !shell.is_done();) shell.read_commands();
}

}  // namespace guard::embedded
