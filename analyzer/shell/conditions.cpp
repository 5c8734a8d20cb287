#include "shell/conditions.h"

#include "base/strings.h"

namespace guard::shell {
namespace {

constexpr size_t kMaxTestWords = 64;
constexpr Truth kEitherForNumbers = {.fills_on_pass = true, .fills_on_fail = true};

Truth certainly(bool passes) { return {passes, !passes}; }
Truth negated(const Truth& truth) { return {truth.can_fail, truth.can_pass, truth.fills_on_fail, truth.fills_on_pass}; }

Truth both(const Truth& a, const Truth& b) {
  return {a.can_pass && b.can_pass, a.can_fail || b.can_fail, a.fills_on_pass || b.fills_on_pass,
          a.fills_on_fail && b.fills_on_fail};
}

Truth is_filled(const Text& text) { return {!text.empty(), may_be_empty(text), true, false}; }

Truth compare_text(const Text& a, const Text& b) {
  if (a.empty() || b.empty()) return negated(is_filled(a.empty() ? b : a));
  if (a.is_certain() && b.is_certain()) return certainly(a == b);
  // The old idiom [ "x$1" = x ] asks whether $1 is empty.
  const bool asks_if_empty = a.view().starts_with(b.view()) || b.view().starts_with(a.view());
  return {.fills_on_pass = !asks_if_empty, .fills_on_fail = asks_if_empty};
}

Truth compare_numbers(std::optional<long long> a, std::string_view operation, std::optional<long long> b) {
  if (!a || !b) return kEitherForNumbers;
  return certainly(*a == *b  ? is_one_of(operation, {"-eq", "-le", "-ge", "==", "<=", ">="})
                   : *a < *b ? is_one_of(operation, {"-ne", "-lt", "-le", "!=", "<", "<="})
                             : is_one_of(operation, {"-ne", "-gt", "-ge", "!=", ">", ">="}));
}

std::optional<Truth> evaluate_binary(std::span<const Word> words, bool has_patterns) {
  const std::string_view operation = words[1].view();
  const Text& left = words[0].text;
  const Text& right = words[2].text;
  if (is_one_of(operation, {"=", "==", "!="})) {
    const Truth equal = has_patterns ? evaluate_match(left, right) : compare_text(left, right);
    return operation == "!=" ? negated(equal) : equal;
  }
  if (is_one_of(operation, {"-eq", "-ne", "-lt", "-le", "-gt", "-ge"})) {
    if (left.is_doubtful() || right.is_doubtful()) return kEitherForNumbers;
    return compare_numbers(plain_number(left.view()), operation, plain_number(right.view()));
  }
  if (operation == "=~") return Truth{.fills_on_pass = true};
  return std::nullopt;
}

Truth evaluate_unary(std::string_view operation, const Text& operand) {
  if (operation == "-n") return is_filled(operand);
  if (operation == "-z") return negated(is_filled(operand));
  const bool is_about_file = operation.size() == 2 && contains("bcdefghkprsuwxGLNOS", operation[1]);
  return is_about_file ? Truth{.can_pass = !operand.empty(), .fills_on_pass = true} : Truth();
}

// Where `connective` stands outside parentheses, or 0.
size_t find_connective(std::span<const Word> words, std::string_view connective) {
  int depth = 0;
  for (size_t at = 0; at + 1 < words.size(); ++at) {
    depth += words[at].view() == "(" ? 1 : words[at].view() == ")" ? -1 : 0;
    if (at > 0 && depth == 0 && words[at].view() == connective && words[at - 1].view() != "!") return at;
  }
  return 0;
}

}  // namespace

bool may_be_empty(const Text& text) {
  // A search may find nothing.
  if (text.is_doubtful() || contains(text.view(), hole_text(Hole::kEntry))) return true;
  std::string_view rest = text.view();
  while (find_hole(rest.substr(0, kHoleSize)) == 0) rest.remove_prefix(kHoleSize);
  return rest.empty();
}

std::optional<long long> plain_number(std::string_view text) {
  const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
  return digits.size() > 1 && digits[0] == '0' ? std::nullopt : parse_integer(text);
}

Truth evaluate_comparison(std::string_view expression,
                          const std::function<std::optional<long long>(std::string_view term)>& number_of) {
  const size_t begin = expression.find_first_of("=!<>");
  if (begin == std::string_view::npos) return compare_numbers(number_of(expression), "!=", 0);
  const size_t end = std::min(expression.find_first_not_of("=!<>", begin), expression.size());
  const std::string_view left = expression.substr(0, begin);
  const std::string_view operation = expression.substr(begin, end - begin);
  if (operation == "!" && trim(left).empty()) return compare_numbers(number_of(expression.substr(end)), "==", 0);
  if (!is_one_of(operation, {"==", "!=", "<", "<=", ">", ">="})) return kEitherForNumbers;
  const std::optional<long long> first = number_of(left);
  return compare_numbers(first, operation, number_of(expression.substr(end)));
}

Truth evaluate_match(const Text& text, const Text& pattern) {
  if (pattern.view() == "*") return certainly(true);
  if (!has_wildcard(pattern.view()) && !contains(pattern.view(), '\\')) return compare_text(text, pattern);
  if (text.is_certain() && pattern.is_known()) return certainly(glob_matches(pattern.view(), text.view()));
  return {.fills_on_pass = true};
}

Truth evaluate_test(std::span<const Word> words, bool has_patterns) {
  const auto is_glob = [](const Word& word) { return word.is_glob; };
  if (words.size() > kMaxTestWords || std::any_of(words.begin(), words.end(), is_glob)) return {};
  if (words.empty()) return certainly(false);
  if (words.size() == 1) return is_filled(words[0].text);
  if (const auto truth = words.size() == 3 ? evaluate_binary(words, has_patterns) : std::nullopt) return *truth;
  const auto part = [&](size_t begin, size_t end) {
    return evaluate_test(words.subspan(begin, end - begin), has_patterns);
  };
  if (const size_t at = find_connective(words, "-o")) {
    return negated(both(negated(part(0, at)), negated(part(at + 1, words.size()))));
  }
  if (const size_t at = find_connective(words, "-a")) return both(part(0, at), part(at + 1, words.size()));
  if (words.front().view() == "!") return negated(part(1, words.size()));
  if (words.front().view() == "(" && words.back().view() == ")") return part(1, words.size() - 1);
  return words.size() == 2 ? evaluate_unary(words[0].view(), words[1].text) : Truth();
}

}  // namespace guard::shell
