// Clients that take one command a line.

#include "base/strings.h"
#include "embedded/scanner.h"
#include "embedded/statements.h"

namespace guard::embedded {

void lower_lines(Lowering& lowering, const Code& code) {
  const Source& source = lowering.add_source(code);
  for (const std::string_view whole_line : split(source.text.view(), "\n")) {
    const std::string_view line = trim(whole_line);
    if (line.empty() || line.starts_with('#')) continue;
    std::vector<std::string_view> words = split(line, kWhitespace);
    for (std::string_view& word : words) word = word.size() > 2 ? trim(word, "'\"") : word;
    lowering.add_statement({code.dialect, to_upper(join(words, " ")), span_in(source, line), code.context});
  }
}

}  // namespace guard::embedded
