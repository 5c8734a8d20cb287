#include "secret_signs_generated.h"
#include "store/secrets/readers.h"

namespace guard::secrets {
namespace {

bool has_reader(std::string_view pipeline, std::string_view readers) {
  return any_part(readers, '|', [&](std::string_view reader) {
    const size_t at = pipeline.find(reader.substr(0, reader.find('*')));
    return at != kNowhere && glob_matches(cat(reader, '*'), pipeline.substr(at));
  });
}

}  // namespace

// From `at` to the end of its pipeline.
std::string_view InputReader::pipeline_at(size_t at) const {
  const std::string_view rest = scan_.from(at).substr(0, kMaxLookBytes);
  size_t end = 0;
  while ((end = rest.find('\n', end)) != kNowhere && end > 0 && contains("\\|", rest[end - 1])) ++end;
  return rest.substr(0, std::min({end, rest.find(';'), rest.find("&&"), rest.find("||")}));
}

void InputReader::read_word(Range range) {
  if (!is_one_of(scan_.of(range), {"echo", "printf"})) return;
  const std::vector<Scan::Value> words = scan_.words_after(range.end);
  if (words.empty()) return;
  const size_t end = scan_.skip_blanks(words.back().end);
  const bool is_passed_on = scan_.has_at(end, "|>");
  if (!scan_.mask.prints_secret(range.begin) &&
      !(is_passed_on && (has_reader(pipeline_at(end), kLineReaders) || has_reader(pipeline_at(end), kTextReaders)))) {
    return;
  }
  for (const Scan::Value& word : words) {
    const std::string_view first = scan_.of(word.pieces.front());
    const bool is_format = first.starts_with('%') || is_one_of(first, {"-n", "-e", "-en", "-ne", "--"});
    if (!is_format || &word == &words.back()) scan_.hide(word);
  }
}

void InputReader::read_inline_input(size_t at, bool is_named_secret) {
  const std::string_view start = scan_.before(at).substr(std::max(command_begin_, at - std::min(at, kMaxLookBytes)));
  const std::string pipeline = cat(start, pipeline_at(at));
  const bool is_all_secret =
      is_named_secret || scan_.mask.prints_secret(command_begin_) || has_reader(pipeline, kTextReaders);
  if (!is_all_secret && !has_reader(pipeline, kLineReaders)) return;
  if (scan_.has_at(at, "<")) return scan_.hide_value(scan_.skip_blanks(at + 1));
  if (at < heredoc_begin_) return;
  heredoc_begin_ = scan_.find(at, "\n") + 1;
  scan_.mask.hide(
      {heredoc_begin_, is_all_secret ? scan_.end_of_heredoc(at, heredoc_begin_) : scan_.find(heredoc_begin_, "\n")});
}

}  // namespace guard::secrets
