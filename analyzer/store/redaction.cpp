#include "store/redaction.h"

#include "base/unicode.h"
#include "store/secrets/readers.h"

namespace guard {
namespace {

void hide_secrets(std::string_view text, secrets::Mask& mask) {
  secrets::Scan scan(text, mask);
  secrets::FormReader forms(scan);
  secrets::NameReader names(scan);
  secrets::OptionReader options(scan);
  secrets::InputReader input(scan);
  for (size_t at = 0; (at = mask.next_visible(at)) < text.size();) {
    secrets::Range word{at, at};
    while (word.end < text.size() && secrets::is_name_byte(text[word.end])) ++word.end;
    if (!word.empty() && !forms.read_word(word)) {
      input.read_word(word);
      options.read_word(word);
      names.read_word(word);
    } else if (scan.has_at(at, ";|&\n")) {
      options.end_command();
      input.begin_command(at + 1);
    } else if (scan.has_at(at, "(`") || scan.from(at).starts_with("$(")) {
      input.begin_command(scan.find(at, "(`") + 1);
    } else if (scan.from(at).starts_with("<<") && !scan.before(at).ends_with('<')) {
      input.read_inline_input(at + 2, names.names_input(at));
    }
    at = word.empty() ? scan.step(at) : word.end;
  }
}

}  // namespace

std::string redact(std::string_view text, size_t max_bytes) {
  // A secret at the cut must be seen whole to be recognized.
  constexpr size_t kMargin = 4096;
  constexpr int kMaxScans = 3;
  const std::string start = abbreviate(text, max_bytes + kMargin);
  secrets::Mask mask(start);
  // A variable that turns out to stand for a secret was given its value earlier in the text.
  for (int scans = 0; scans < kMaxScans; ++scans) {
    const size_t variables = mask.variables().size();
    hide_secrets(start, mask);
    if (mask.variables().size() == variables) break;
  }
  return abbreviate(mask.redacted(), max_bytes);
}

}  // namespace guard
