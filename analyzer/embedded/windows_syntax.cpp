#include "embedded/windows_syntax.h"

#include "base/strings.h"
#include "embedded/scanner.h"

namespace guard::embedded::windows {
namespace {

using Kind = Part::Kind;

// Most of it is for the value that the word is given later.
constexpr size_t kStepsPerTerm = 16;

// A PowerShell statement that starts with one of these ends with its block.
bool takes_block(std::string_view word) {
  return word.size() <= std::string_view("function").size() &&
         is_one_of(to_lower(word), {"function", "if", "elseif", "else", "foreach", "for", "while", "switch", "try",
                                    "catch", "finally"});
}

bool is_param(std::string_view word) { return is_one_of(word, {"param", "Param", "PARAM"}); }

class Reader : Scanner {
 public:
  Reader(std::string_view text, Language language, Budget& budget)
      : Scanner(text), is_cmd_(language == Language::kCmd), budget_(budget) {}

  Commands read() && {
    Commands all;
    while (at_ < text_.size()) read_until_closer(all, false);
    return all;
  }

 private:
  [[nodiscard]] bool is_closer(char byte) const { return byte == ')' || (!is_cmd_ && byte == '}'); }
  [[nodiscard]] bool is_separator(char byte) const { return contains("\n|&", byte) || (!is_cmd_ && byte == ';'); }

  void read_until_closer(Commands& commands, bool is_table) {
    const Budget::Level level(budget_);
    Command command;
    const auto finish = [&] {
      if (!command.terms.empty()) commands.push_back(std::exchange(command, {}));
    };
    bool follows_comma = false;
    while (skip(" \t\r") && !is_closer(text_[at_])) {
      if (skip_comment(command.terms.empty()) || skip_redirection()) continue;
      const bool awaits_block = !is_cmd_ && !command.terms.empty() && takes_block(command.terms.front().written);
      if ((!is_cmd_ && starts(",")) || (starts("\n") && (awaits_block || follows_comma))) {
        follows_comma |= text_[at_++] == ',';
      } else if (is_separator(text_[at_])) {
        const std::string_view separator = between(at_, at_ + (starts("||") || starts("&&") ? 2 : 1));
        at_ += separator.size();
        finish();
        if (separator != "\n" && command.separator != "&&" && command.separator != "||") command.separator = separator;
      } else {
        const bool may_be_assigned =
            command.terms.size() <= 1 && !is_cmd_ &&
            (is_table || contains("$[", command.terms.empty() ? text_[at_] : command.terms.front().written[0]));
        command.terms.push_back(read_term(may_be_assigned));
        command.terms.back().follows_comma = std::exchange(follows_comma, false);
        if (awaits_block ? command.terms.back().only(Kind::kBlock) != nullptr
                         : !is_cmd_ && parameters_in(command) != nullptr)
          finish();
      }
    }
    at_ = bounded(at_ + 1);
    finish();
  }

  bool skip_comment(bool starts_command) {
    const bool is_remark =
        is_cmd_ ? starts_command && (starts("::") || to_lower(between(at_, at_ + 4)) == "rem ") : starts("#");
    const bool is_continuation = starts(is_cmd_ ? "^\n" : "`\n");
    if (!is_remark && !is_continuation && (is_cmd_ || !starts("<#"))) return false;
    at_ = is_continuation ? at_ + 2 : is_remark ? find("\n", at_) : find("#>", at_) + 2;
    return true;
  }

  bool skip_redirection() {
    if (!starts(">") && !starts("1>") && !starts("2>") && !starts("*>")) return false;
    at_ = after(">& ", at_ + 1);
    read_term(false);
    return true;
  }

  [[nodiscard]] bool ends_term(std::string_view so_far, bool may_be_assigned) const {
    const char byte = text_[at_];
    if (contains(" \t\r>", byte) || is_separator(byte) || is_closer(byte)) return true;
    if (is_cmd_ || so_far.empty()) return false;
    return byte == ',' || byte == '{' || (byte == '(' && (takes_block(so_far) || is_param(so_far))) ||
           (may_be_assigned && (byte == '=' || starts("+=")));
  }

  Term read_term(bool may_be_assigned) {
    budget_.spend(kStepsPerTerm);
    const size_t begin = at_;
    std::vector<Part> parts;
    if (may_be_assigned && (starts("=") || starts("+="))) return {between(begin, at_ = find("=", at_) + 1)};
    for (bool is_quoted = false;
         at_ < text_.size() && (is_quoted || !ends_term(between(begin, at_), may_be_assigned));) {
      if (starts("\"")) {
        is_quoted = !is_quoted;
        add_text(parts, between(at_, at_));
        ++at_;
      } else if (!(is_cmd_ ? read_cmd_part(parts, is_quoted) : read_powershell_part(parts, is_quoted))) {
        at_ += text_[at_] == (is_cmd_ ? '^' : '`') && at_ + 1 < text_.size() ? 2 : 1;
        add_text(parts, between(at_ - 1, at_));
      } else if (parts.back().kind == Kind::kBlock) {
        break;
      }
    }
    return {between(begin, at_), std::move(parts)};
  }

  void add_text(std::vector<Part>& parts, std::string_view text) {
    if (!parts.empty() && parts.back().kind == Kind::kText && parts.back().text.end() == text.begin()) {
      parts.back().text = {parts.back().text.data(), parts.back().text.size() + text.size()};
    } else {
      add(parts, Kind::kText, text, at_);
    }
  }

  bool add(std::vector<Part>& parts, Kind kind, std::string_view text, size_t end) {
    budget_.spend();
    parts.push_back({kind, text});
    at_ = bounded(end);
    if (kind >= Kind::kGroup) read_until_closer(parts.back().commands, kind == Kind::kTable);
    return true;
  }

  // `%NAME%`, or a loop's `%f`, `%%f` or `%%~f`.
  bool read_cmd_part(std::vector<Part>& parts, bool is_quoted) {
    if (!is_quoted && starts("(")) return add(parts, Kind::kGroup, {}, at_ + 1);
    if (!starts("%")) return false;
    const size_t begin = at_ + (starts("%%~") ? 3 : starts("%%") || starts("%~") ? 2 : 1);
    const size_t end = name_end(begin);
    return add(parts, Kind::kVariable, between(begin, end), begin == at_ + 1 && byte_at(end) == '%' ? end + 1 : end);
  }

  bool read_powershell_part(std::vector<Part>& parts, bool is_quoted) {
    if (starts("$(")) return add(parts, Kind::kGroup, {}, at_ + 2);
    if (starts("${")) return add(parts, Kind::kVariable, between(at_ + 2, find("}", at_)), find("}", at_) + 1);
    if (starts("$")) {
      size_t end = name_end(at_ + 1);
      if (byte_at(end) == ':' && is_name_byte(byte_at(end + 1))) end = name_end(end + 1);
      return add(parts, Kind::kVariable, between(at_ + 1, end), end);
    }
    if (is_quoted) return false;
    if (starts("@'\n") || starts("@\"\n")) {
      const size_t close = find(cat('\n', text_[at_ + 1], '@'), at_ + 2);
      return add(parts, Kind::kText, between(at_ + 3, close), close + 3);
    }
    if (starts("'")) return add(parts, Kind::kText, between(at_ + 1, find("'", at_ + 1)), find("'", at_ + 1) + 1);
    if (starts("(") || starts("@(")) return add(parts, Kind::kGroup, {}, find("(", at_) + 1);
    if (starts("{") || starts("@{"))
      return add(parts, starts("{") ? Kind::kBlock : Kind::kTable, {}, find("{", at_) + 1);
    const bool is_member =
        starts(".") && !parts.empty() && parts.back().kind != Kind::kText && is_name_byte(byte_at(at_ + 1));
    return is_member && add(parts, Kind::kMember, between(at_ + 1, name_end(at_ + 1)), name_end(at_ + 1));
  }

  bool is_cmd_;
  Budget& budget_;
};

}  // namespace

const Commands* parameters_in(const Command& command) {
  const size_t count = command.terms.size();
  const Part* group = command.terms.back().only(Kind::kGroup);
  return group != nullptr && count > 1 && is_param(command.terms[count - 2].written) ? &group->commands : nullptr;
}

Commands read_commands(std::string_view text, Language language, Budget& budget) {
  return Reader(text, language, budget).read();
}

}  // namespace guard::embedded::windows
