#include "secret_signs_generated.h"
#include "store/secrets/readers.h"

namespace guard::secrets {
namespace {

bool ends_with_any(std::string_view text, std::string_view list) {
  return any_part(list, '|', [text](std::string_view end) { return text.ends_with(end); });
}

bool is_secret_name(std::string_view name) {
  return (any_part(kNameParts, '|', [name](auto part) { return contains(name, part); }) ||
          ends_with_any(name, kNameEnds) || is_in(kWholeNames, trim(name, "-"))) &&
         !ends_with_any(name, kHarmlessEnds);
}

}  // namespace

void NameReader::read_word(Range range) {
  const std::string_view word = scan_.of(range);
  const std::string name = to_lower(word);
  const size_t next = scan_.skip_blanks(range.end);
  read_phrase(name, next);
  read_value(range, name, next);
  previous_ = word;
  if (!word.starts_with('-')) previous_operand_ = range;
}

bool NameReader::follows_setter() const {
  return previous_operand_.begin >= scan_.line_begin() && is_in(kSetters, scan_.of(previous_operand_));
}

// HTTP's and SQL's.
void NameReader::read_phrase(std::string_view name, size_t next) {
  if (name.ends_with("bearer") || (name == "by" && is_identified_)) scan_.hide_value(next);
  is_identified_ = name == "identified" || (is_identified_ && name != "by" && !scan_.has_at(next, ";'\""));
  if (name != "password") return;
  if (to_lower(scan_.word_at(next)) == "for") {
    const size_t equals = scan_.from(next).substr(0, kMaxLookBytes).find_first_of("=;\n");
    if (equals != kNowhere && scan_.has_at(next + equals, "=")) scan_.hide_value(scan_.skip_blanks(next + equals + 1));
  } else if (scan_.before(next).ends_with(' ') && !scan_.quote_at(scan_.skip(next, "EN")).empty()) {
    scan_.hide_value(next);
  }
}

void NameReader::read_value(Range range, std::string_view name, size_t next) {
  const std::string_view word = scan_.of(range);
  const size_t separator = scan_.skip(scan_.skip_blanks(scan_.skip(range.end, "\\'\"]")), "?+");
  const bool is_set_apart = next > range.end && (word.starts_with('-') || follows_setter());
  if (!is_set_apart && !scan_.has_at(separator, "=:,<>")) return;
  const bool is_in_url = range.begin > 0 && scan_.has_at(range.begin - 1, "?&");
  const bool is_secret = is_secret_name(trim(name, "-") == "value" ? to_lower(previous_) : name) ||
                         (is_in_url && is_in(kUrlNames, name)) || scan_.mask.variables().contains(word);
  if (!is_secret || word == "PWD") return;

  // A name's own quotes are not around its value.
  if (!scan_.quote_at(range.end).empty()) scan_.step(range.end);
  if (scan_.has_at(separator, "=:")) return read_assignment(range, separator, is_in_url);
  if (scan_.from(separator).starts_with("<<")) named_input_ = separator;
  if (scan_.has_at(separator, ",") && separator > next && (word.starts_with('-') || word == to_upper(word))) {
    // As in a list of arguments, or in `setenv("TOKEN", "x")`.
    const size_t at = scan_.skip(separator + 1, kWhitespace);
    if (scan_.quote_at(at).empty()) return;
    if (const Scan::Value item = scan_.value_at(at); !scan_.has_at(item.end, ":")) scan_.hide(item);
  } else if (scan_.has_at(range.end, ">") && scan_.before(range.begin).ends_with('<')) {
    const size_t end = scan_.find(range.end, "<");
    if (scan_.from(end).starts_with("</")) scan_.mask.hide({range.end + 1, end});
  } else if (is_set_apart && !scan_.has_at(next, "-")) {
    scan_.hide_value(next);
  }
}

void NameReader::read_assignment(Range name, size_t separator, bool is_in_url) {
  constexpr std::string_view kAnnotation = "str = ";
  // In the shell, `TOKEN= command` has an empty value.
  const bool is_tight = separator == name.end && scan_.has_at(separator, "=");
  size_t at = is_tight ? separator + 1 : scan_.skip_blanks(scan_.skip(separator, "=:>"));
  if (scan_.from(at).starts_with(kAnnotation)) at += kAnnotation.size();
  if (scan_.has_at(at, "([")) return read_list(at + 1, is_tight);
  if (!is_tight) {
    if (scan_.has_at(at, "`") && scan_.has_at(separator, "="))
      return scan_.mask.hide({at + 1, scan_.find(at + 1, "`")});
    if (scan_.has_at(at, "|>") && scan_.has_at(scan_.skip(at, "|>+- \r"), "\n")) {
      return scan_.mask.hide(scan_.indented_block(at));
    }
    if (scan_.has_at(at, "\r\n") && scan_.starts_line(name.begin)) {
      // In YAML one word on the next line is the value, and more are keys of their own.
      const size_t next = scan_.skip(at, kWhitespace);
      const Range word{next, scan_.find(next, " :(\r\n")};
      if (scan_.has_at(next - 1, " ") && !scan_.has_at(word.end, " :(")) scan_.mask.hide(word);
      return;
    }
    const std::string_view first = scan_.word_at(at);
    if (scan_.has_at(at + first.size(), " ") && is_in(kAuthorizationSchemes, to_lower(first))) {
      at = scan_.skip_blanks(at + first.size());
    }
  }
  const Range field = is_in_url || !scan_.quote_at(at).empty() ? Range() : rest_of_field(name, at, is_tight);
  field.empty() ? scan_.hide_value(at) : scan_.mask.hide(field);
}

void NameReader::read_list(size_t at, bool has_bare_items) {
  for (size_t items = 0; items < kMaxLookWords; ++items) {
    at = scan_.skip(at, " \t\r\n,");
    if (scan_.has_at(at, "]") || (!has_bare_items && scan_.quote_at(at).empty())) return;
    const Scan::Value item = scan_.value_at(at);
    scan_.hide(item);
    at = item.end;
  }
}

// A name that starts a quoted text or a line has all the rest for its value, unless that may be a command or a call.
Range NameReader::rest_of_field(Range name, size_t at, bool is_tight) const {
  const std::optional<size_t> closing = scan_.end_of_quoted(name.begin);
  if (closing ? *closing < at : !scan_.starts_line(name.begin)) return {};
  const std::string_view field = scan_.of({at, closing.value_or(scan_.size())});
  const std::string_view rest = field.substr(0, field.find_first_of("\r\n"));
  const bool is_text = !is_tight || (closing && is_in(kTextTakers, previous_));
  const bool may_be_code = !closing && (contains(rest, ')') || (is_tight && contains(rest, ';')));
  return may_be_code || rest.ends_with('\\') || (!is_text && contains(rest, ' ')) ? Range()
                                                                                  : Range{at, at + rest.size()};
}

}  // namespace guard::secrets
