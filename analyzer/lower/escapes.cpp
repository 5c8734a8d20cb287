#include "lower/escapes.h"

#include "base/budget.h"
#include "base/strings.h"
#include "base/unicode.h"

namespace guard {
namespace {

struct Escape {
  std::string bytes;
  size_t length;  // after the backslash
};

std::optional<Escape> numeric_escape(std::string_view rest, size_t skipped, size_t most, int base) {
  const std::string_view field = rest.substr(skipped, most);
  const std::string_view digits =
      field.substr(0, field.find_first_not_of(base == 8 ? "01234567" : "0123456789abcdefABCDEF"));
  if (digits.empty() && base != 8) return std::nullopt;
  const long long code = parse_integer(digits, base).value_or(0);
  const bool is_code_point = rest[0] == 'u' || rest[0] == 'U';
  const std::string bytes = is_code_point ? encode_utf8(code) : std::string(1, static_cast<char>(code));
  return Escape{has_hole(bytes) ? "?" : bytes, skipped + digits.size()};
}

std::optional<Escape> read_escape(std::string_view rest, bool as_echo) {
  constexpr std::string_view kLetters = "abeEfnrtv\\'\"?";
  constexpr std::string_view kMeanings = "\a\b\033\033\f\n\r\t\v\\'\"?";
  if (rest.empty() || (as_echo && contains("'\"?1234567", rest[0]))) return std::nullopt;
  if (const size_t at = kLetters.find(rest[0]); at != std::string_view::npos) return Escape{{kMeanings[at]}, 1};
  switch (rest[0]) {
    case 'x': return numeric_escape(rest, 1, 2, 16);
    case 'u': return numeric_escape(rest, 1, 4, 16);
    case 'U': return numeric_escape(rest, 1, 8, 16);
    default: return contains("01234567", rest[0]) ? numeric_escape(rest, as_echo ? 1 : 0, 3, 8) : std::nullopt;
  }
}

// Goes through the format once, and takes the arguments that it uses off the front of `arguments`.
void format_once(const Text& format, std::span<const Word>& arguments, Text& out) {
  const std::string_view text = format.view();
  for (size_t at = 0; at < text.size();) {
    const size_t percent = std::min(text.find('%', at), text.size());
    out.append(decode_escapes(format.substr(at, percent - at)));
    const size_t letter = text.find_first_not_of("-+ #0123456789.*", percent + 1);
    if (letter == std::string_view::npos) return;
    at = letter + 1;
    if (text[letter] == '%') {
      out.append(format.substr(letter, 1));
      continue;
    }
    const Text argument = arguments.empty() ? Text() : arguments.front().text;
    arguments = arguments.subspan(arguments.empty() ? 0 : 1);
    const bool is_padded = letter > percent + 1;
    switch (text[letter]) {
      case 's': out.append(is_padded ? Text(Hole::kUnknown) : argument); break;
      case 'b': out.append(decode_escapes(argument, true)); break;
      case 'q': out.append(quoted_for_shell(argument)); break;
      case 'c': out.append(argument.is_known() ? argument.substr(0, 1) : Text(Hole::kUnknown)); break;
      default:
        out.append(!is_padded && text[letter] == 'd' && parse_integer(argument.view()) ? argument : Text(Hole::kName));
    }
  }
}

}  // namespace

Text decode_escapes(const Text& text, bool as_echo) {
  Text out;
  size_t copied = 0;
  for (size_t at = 0; (at = text.view().find('\\', at)) != std::string_view::npos;) {
    const std::optional<Escape> escape = read_escape(text.view().substr(at + 1), as_echo);
    if (!escape) {
      ++at;
      continue;
    }
    out.append(text.substr(copied, at - copied)).append(escape->bytes, text.origin(at, at + 1 + escape->length));
    copied = at += 1 + escape->length;
  }
  return out.append(text.substr(copied));
}

Text format_printf(std::span<const Word> words, size_t limit) {
  if (!words.empty() && words.front().view() == "--") words = words.subspan(1);
  Text out;
  if (words.empty()) return out;
  std::span<const Word> arguments = words.subspan(1);
  for (size_t left = SIZE_MAX; arguments.size() < left && (left == SIZE_MAX || !arguments.empty());) {
    left = arguments.size();
    format_once(words.front().text, arguments, out);
    if (out.size() > limit) reach_limit("printf would print too much");
  }
  return out;
}

Text format_echo(std::span<const Word> words) {
  bool decodes = false;
  bool ends_line = true;
  for (; !words.empty(); words = words.subspan(1)) {
    const std::string_view flags = words.front().view();
    if (flags.size() < 2 || flags[0] != '-' || flags.find_first_not_of("neE", 1) != std::string_view::npos) break;
    ends_line &= !contains(flags, 'n');
    const size_t last = flags.find_last_of("eE");
    if (last != std::string_view::npos) decodes = flags[last] == 'e';
  }
  Text out = decodes ? decode_escapes(join_words(words), true) : join_words(words);
  return out.append(ends_line ? "\n" : "");
}

Text join_words(std::span<const Word> words, std::string_view separator) {
  Text out;
  for (const Word& word : words) out.append(&word == words.data() ? "" : separator).append(word.text);
  return out;
}

Text quoted_for_shell(const Text& text) {
  Text out("'");
  size_t copied = 0;
  for (size_t at = 0; (at = text.view().find('\'', copied)) != std::string_view::npos; copied = at + 1) {
    out.append(text.substr(copied, at - copied)).append("'\\''", text.origin(at, at + 1));
  }
  return out.append(text.substr(copied)).append("'");
}

Text with_arguments(Text code, std::span<const Word> arguments) {
  for (const Word& word : arguments) code.append(" ").append(quoted_for_shell(word.text));
  return code;
}

}  // namespace guard
