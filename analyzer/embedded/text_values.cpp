// Text that code formats, quotes and cuts.

#include "base/strings.h"
#include "base/unicode.h"
#include "embedded/library.h"
#include "lower/escapes.h"
#include "syntax/regex.h"

namespace guard::embedded {
namespace {

using Kind = Value::Kind;

constexpr size_t kMaxPieces = 256;

}  // namespace

Value percent_formatted(const Value& format, const Value& arguments) {
  const std::string_view text = format.text.view();
  const Call call{.positional = arguments.is(Kind::kList) ? arguments.elements() : Values{arguments}};
  Values parts;
  size_t copied = 0;
  for (size_t at = 0, next = 0; (at = text.find('%', copied)) != std::string_view::npos && parts.size() < kMaxPieces;) {
    const size_t name_end = text.substr(at).starts_with("%(") ? text.find(')', at) : at;
    const size_t letter =
        name_end == std::string_view::npos ? name_end : text.find_first_not_of("-+ #0123456789.", name_end + 1);
    if (letter == std::string_view::npos) break;
    parts.push_back(Value::of(format.text.substr(copied, at - copied + (text[letter] == '%' ? 1 : 0))));
    copied = letter + 1;
    if (text[letter] == '%') continue;
    const Value* field = name_end > at && arguments.is(Kind::kObject)
                             ? arguments.scope->find(text.substr(at + 2, name_end - at - 2))
                             : nullptr;
    const Value value = (field != nullptr ? *field : call.argument(next++)).doubted_if(letter > name_end + 1);
    parts.push_back(text[letter] == 's' ? value : text[letter] == 'r' ? shell_words(value) : some_name());
  }
  parts.push_back(Value::of(format.text.substr(copied)));
  return concatenate(parts);
}

Value brace_formatted(const Value& format, const Call& call) {
  const std::string_view text = format.text.view();
  Values parts;
  size_t copied = 0;
  for (size_t at = 0, next = 0;
       (at = text.find_first_of("{}", copied)) < text.size() - 1 && !text.empty() && parts.size() < kMaxPieces;) {
    const bool is_doubled = text[at + 1] == text[at];
    const size_t close = is_doubled ? at + 1 : text.find('}', at + 1);
    if (close == std::string_view::npos) break;
    parts.push_back(Value::of(format.text.substr(copied, at - copied + (is_doubled ? 1 : 0))));
    copied = close + 1;
    if (is_doubled) continue;
    const std::string_view field = text.substr(at + 1, text.find_first_of(":!}", at + 1) - at - 1);
    const size_t position = field.empty() ? next++ : static_cast<size_t>(parse_integer(field).value_or(-1));
    parts.push_back(call.argument(position, field).doubted_if(close > at + 1 + field.size()));
  }
  parts.push_back(Value::of(format.text.substr(copied)));
  return concatenate(parts);
}

Value dollar_formatted(const Value& format, const Call& call) {
  const std::string_view text = format.text.view();
  const Value fields = call.argument(0);
  Values parts;
  size_t copied = 0;
  for (size_t at = 0; (at = text.find('$', copied)) != std::string_view::npos && parts.size() < kMaxPieces;) {
    const std::string_view mark = *regex_search(R"(^(\$(?:\$|\w+|\{\w+\})?))", text.substr(at));
    const std::string_view name = trim(mark, "${}");
    const Value* value = call.find(kByKeyword, name);
    if (value == nullptr && fields.is(Kind::kObject)) value = fields.scope->find(name);
    parts.push_back(Value::of(format.text.substr(copied, at - copied + (name.empty() ? 1 : 0))));
    if (!name.empty()) parts.push_back(value != nullptr ? *value : Value());
    copied = at + mark.size();
  }
  parts.push_back(Value::of(format.text.substr(copied)));
  return concatenate(parts);
}

Value shell_words(const Value& value) {
  Values words;
  for (const Value& word : value.is(Kind::kList) ? value.items() : std::span(&value, 1)) {
    words.push_back(for_each_combination({word}, [](const Values& settled) {
      // A pattern stands for its matches, which is what the shell makes of it unquoted.
      return settled[0].is_glob ? settled[0] : Value::of(quoted_for_shell(settled[0].as_text()));
    }));
  }
  return concatenate(words, Text(" "));
}

Value split_text(const Value& text, const Value* separator, size_t most_cuts) {
  const bool by_spaces = separator == nullptr || separator->is(Kind::kNull);
  if (!text.is_textual() || (!by_spaces && (!separator->is(Kind::kText) || separator->text.empty()))) return {};
  const std::string_view view = text.text.view();
  Values pieces;
  for (size_t begin = 0; begin < view.size();) {
    if (pieces.size() == kMaxPieces) return {};
    const size_t next = by_spaces ? view.find_first_of(kWhitespace, begin) : view.find(separator->text.view(), begin);
    const bool takes_rest = pieces.size() == most_cuts && (next > begin || !by_spaces);
    const size_t end = takes_rest ? view.size() : std::min(next, view.size());
    if (end > begin || !by_spaces) pieces.push_back(text.with_text(text.text.substr(begin, end - begin)));
    begin = end + (by_spaces ? 1 : separator->text.size());
  }
  return Value::list(std::move(pieces), contains(view, hole_text(Hole::kUnknown)));
}

Value partitioned(const Value& text, const Value& separator, bool at_last) {
  const std::string_view view = text.text.view();
  const std::string_view mark = separator.text.view();
  const size_t found = at_last ? view.rfind(mark) : view.find(mark);
  // A hole on the side that is searched may hold the separator.
  const std::string_view searched = found == std::string_view::npos ? view
                                    : at_last                       ? view.substr(found)
                                                                    : view.substr(0, found);
  if (!separator.is(Kind::kText) || mark.empty() || has_hole(mark) ||
      (mark == "/" ? !has_only_name_holes(searched) : has_hole(searched))) {
    return {};
  }
  const size_t begin = found != std::string_view::npos ? found : at_last ? 0 : view.size();
  const size_t end = begin + (found != std::string_view::npos ? mark.size() : 0);
  return Value::list({text.with_text(text.text.substr(0, begin)), text.with_text(text.text.substr(begin, end - begin)),
                      text.with_text(text.text.substr(end))});
}

Value any_line(const Value& text) {
  const Value newline = Value::of(Text("\n"));
  return for_each_combination({text},
                              [&](const Values& settled) { return any_element({split_text(settled[0], &newline)}); });
}

Value slice_of(const Value& value, long long begin, std::optional<long long> end) {
  return for_each_combination({value}, [&](const Values& settled) {
    const Value& whole = settled.front();
    if (whole.is_sample || whole.text.view() == hole_text(Hole::kName)) return whole;
    const bool is_list = whole.is(Kind::kList);
    if (!is_list && !(whole.is(Kind::kText) && whole.text.is_known())) return Value();
    const auto size = static_cast<long long>(is_list ? whole.items().size() : whole.text.size());
    const auto bounded = [size](long long index) { return std::clamp(index < 0 ? index + size : index, 0LL, size); };
    const long long from = bounded(begin);
    const long long to = std::max(from, bounded(end.value_or(size)));
    if (!is_list) return whole.with_text(whole.text.substr(from, to - from)).doubted_if(!is_ascii(whole.text.view()));
    Value slice = Value::list(Values(whole.items().begin() + from, whole.items().begin() + to));
    slice.name = whole.name;
    return slice;
  });
}

}  // namespace guard::embedded
