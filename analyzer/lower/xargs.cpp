// xargs and parallel build commands out of their input.

#include "base/strings.h"
#include "lower/described.h"
#include "lower/escapes.h"
#include "lower/placeholders.h"
#include "match/arguments.h"

namespace guard {
namespace {

// Splits input into items, with xargs's own quoting unless `is_verbatim`.
std::vector<Word> read_items(const Text& input, std::string_view separators, bool is_verbatim, Span span) {
  std::vector<Word> items;
  const std::string_view text = input.view();
  const std::string stops = cat(separators, is_verbatim ? "" : "'\"\\");
  for (size_t at = 0; (at = text.find_first_not_of(separators, at)) != std::string_view::npos;) {
    Text item;
    while (at < text.size() && !contains(separators, text[at])) {
      const bool is_quote = !is_verbatim && (text[at] == '\'' || text[at] == '"');
      const size_t begin = at + (is_quote || (!is_verbatim && text[at] == '\\') ? 1 : 0);
      const size_t end =
          std::min(is_quote ? text.find(text[at], begin) : text.find_first_of(stops, begin + 1), text.size());
      item.append(input.substr(begin, end - begin));
      at = end + (is_quote ? 1 : 0);
    }
    // Unknown input is any number of items.
    if (contains(item.view(), hole_text(Hole::kUnknown))) item.append("/").append(Text(Hole::kEntry));
    items.push_back({std::move(item), span});
  }
  return items;
}

}  // namespace

Output Described::follow_xargs(const Context& context) {
  std::vector<Word> command = select("operands");
  if (command.empty()) command.push_back({Text("echo"), invocation_.span});
  const Arguments& arguments = invocation_.arguments;
  const std::vector<Word> placeholder = select(has_option(arguments, "-i") ? "-i|={}" : "-I|-J");
  const std::vector<Word> delimiter = select("-d");
  const std::vector<Word> file = select("-a");
  const bool is_verbatim = !delimiter.empty() || has_option(arguments, "-0");
  Text input = file.empty() ? input_text() : content_of(file.front());
  std::string separators = !delimiter.empty()    ? decode_escapes(delimiter.front().text).str()
                           : is_verbatim         ? std::string(1, '\0')
                           : placeholder.empty() ? " \t\n"
                                                 : "\n";
  if (!contains(input.view(), separators) && is_verbatim) input = input.as_a_whole();
  // Output that is not known is modelled as lines, whatever really separates it.
  if (!contains(input.view(), separators) && !input.is_known()) separators += '\n';
  const std::vector<Word> items = read_items(input, separators, is_verbatim, invocation_.span);

  Context inner = context;
  inner.input = nullptr;
  const std::vector<Word> most = select("-n");
  size_t batch = std::max<long long>(1, most.empty() ? INT_MAX : parse_integer(most.front().view()).value_or(1));
  if (!placeholder.empty() || has_option(arguments, "-L")) batch = placeholder.empty() ? items.size() : 1;
  Text printed;
  for (size_t at = 0; at < items.size() || (at == 0 && placeholder.empty()); at += std::max<size_t>(batch, 1)) {
    std::vector<Word> argv =
        placeholder.empty() ? command : with_placeholder(command, placeholder[0].view(), items[at]);
    for (size_t i = at; placeholder.empty() && i < std::min(at + batch, items.size()); ++i) argv.push_back(items[i]);
    const Alternatives texts = run_command(std::move(argv), inner, environment_).printed;
    for (const Text& text : texts) printed.append(texts.size() > 1 ? text.doubted(Doubt::kSomeLines) : text);
  }
  return {{printed}};
}

Output Described::follow_parallel(const Context& context) {
  const std::vector<Word> operands = select("operands");
  const auto is_separator = [](const Word& word) { return word.view().starts_with(":::"); };
  const auto end_of_command = std::find_if(operands.begin(), operands.end(), is_separator);
  std::vector<Word> items;
  bool names_files = false;
  const auto add_lines = [&](const Text& text) {
    for (Word& line : read_items(text, "\n", true, invocation_.span)) items.push_back(std::move(line));
  };
  for (auto word = end_of_command; word != operands.end(); ++word) {
    if (is_separator(*word)) {
      names_files = word->view().starts_with("::::");
    } else if (names_files) {
      add_lines(content_of(*word));
    } else {
      items.push_back(*word);
    }
  }
  for (const Word& file : select("-a")) add_lines(content_of(file));
  if (items.empty()) add_lines(input_text());

  const Text command = join_words({operands.begin(), end_of_command});
  const std::string placeholder = select("-I|={}").front().text.str();
  for (const Word& item : items) {
    const Text argument = item.is_glob || command.empty() ? item.text : quoted_for_shell(item.text);
    Text text = with_placeholder(with_placeholder(command, placeholder, argument), "{1}", argument);
    for (const std::string_view part : {"{.}", "{/}", "{//}", "{/.}", "{2}", "{3}"}) {
      text = with_placeholder(text, part, Text(Hole::kUnknown));
    }
    if (text == command) text.append(command.empty() ? "" : " ").append(argument);
    Code code{.text = std::move(text), .origin = invocation_.span, .context = context};
    code.context.input = nullptr;
    lowering_.run(std::move(code), environment_);
  }
  return Output::unknown(invocation_.span);
}

}  // namespace guard
