// Works out what a program prints, for pipes and command substitutions.

#include "base/paths.h"
#include "base/strings.h"
#include "lower/described.h"
#include "lower/escapes.h"
#include "lower/filters.h"
#include "lower/sed.h"
#include "match/arguments.h"
#include "match/path_patterns.h"

namespace guard {
namespace {

using compiled::PrintKind;

Output line(Text text) { return {{std::move(text.append("\n"))}}; }

// What is left of input that a filter has been through: search results stay what they are, and so does a download.
Text filtered(const Text& input, Span from) {
  const std::vector<std::string_view> lines = split(input.view(), "\n");
  if (std::all_of(lines.begin(), lines.end(), [](auto each) { return each.ends_with(hole_text(Hole::kEntry)); })) {
    return input;
  }
  // Any of the known lines may be left, or none.
  return input.doubted().append(input.is_known() ? Output::unknown(from).printed.front() : Text());
}

}  // namespace

std::optional<Output> Described::print() {
  for (const compiled::Print* described : each(description_->prints())) {
    if (holds(described->when())) return print(described->kind(), select(described->selector()));
  }
  return std::nullopt;
}

Output Described::print(PrintKind kind, const std::vector<Word>& words) {
  const Span span = invocation_.span;
  const std::span<const Word> all_words = std::span(invocation_.argv).subspan(1);
  const std::string_view first = words.empty() ? "" : words.front().view();
  const auto input = [&] {
    Text text = words.empty() ? input_text() : Text();
    for (const Word& file : words) text.append(content_of(file));
    return text;
  };
  std::optional<Text> known;
  switch (kind) {
    case PrintKind::Nothing: return {{Text()}};
    case PrintKind::Input: return {{input()}};
    case PrintKind::SomeInput: return {{filtered(input(), span)}};
    case PrintKind::SomeLines: return {{input().doubted(Doubt::kSomeLinesOrNone)}};
    case PrintKind::Download: return Output::unknown(span, Hole::kDownload);
    case PrintKind::Words:
    case PrintKind::Formatted: {
      const Text text =
          kind == PrintKind::Words ? format_echo(all_words) : format_printf(all_words, 4 * kMaxCommandBytes);
      return {.printed = {std::ranges::any_of(all_words, &Word::is_glob) ? text.doubted() : text}, .cannot_fail = true};
    }
    case PrintKind::Base64Decoded: known = decode_base64(input()); break;
    case PrintKind::HexDecoded: known = decode_hex(input()); break;
    case PrintKind::Reversed: known = reversed_lines(input()); break;
    case PrintKind::Fields:
      known = cut_lines(input(), join_words(select("-f")).view(), join_words(select("-d|=\t")).str()[0]);
      break;
    case PrintKind::Columns: known = cut_lines(input(), join_words(select("-c")).view(), std::nullopt); break;
    case PrintKind::Translated:
      if (Alternatives texts = print_translated(); !texts.empty()) return {std::move(texts)};
      break;
    case PrintKind::TempPath: return print_temp_path(words);
    case PrintKind::DirectoryName:
      if (first.empty() || !has_only_name_holes(base_name(first))) break;
      return line(Text(parent_path(first), span));
    case PrintKind::BaseName:
      if (first.empty() || has_hole(base_name(first)) || words.size() > 1) return line(Text(Hole::kName, span));
      return line(Text(base_name(first), span));
    case PrintKind::RealPath: {
      if (first.empty()) return {{Text()}};
      if (!has_only_name_holes(first)) break;
      const std::string path = path_of(words.front());
      const bool is_on_disk = invocation_.context.place == Place::kLocal && path.starts_with('/');
      return line(Text(is_on_disk ? lowering_.world.real_path(path) : normalize_path(path), span).doubted());
    }
    case PrintKind::ProjectRoot: {
      const Context& context = invocation_.context;
      const std::string root = context.place == Place::kLocal ? lowering_.world.nearest_with(context.cwd, ".git") : "";
      if (root.empty()) break;
      return line(Text(root, span));
    }
    case PrintKind::ProgramPath:
      if (first.empty()) break;
      return {{Text(Hole::kUnknown, span).doubted().append("/").append(words.front().text).append("\n")}};
    case PrintKind::Name: return line(Text(Hole::kName, span));
    case PrintKind::Listing:
      if (first.empty()) break;
      return {{Text(words.front().text).append("/").append(Text(Hole::kEntry, span)).append("\n")}};
    case PrintKind::Paths: {
      Text paths;
      for (const Word& word : words) paths.append(as_item(word)).append("\n");
      return {.printed = {paths.doubted(Doubt::kSomeLines)}, .is_empty_on_failure = true};
    }
    case PrintKind::Substituted: {
      const Text script = join_words(select("-e|operands[0]"), "\n");
      const Text text = input();
      // From a file, lines are most often picked in order to leave out what should not run.
      if (only_picks_lines(script) && !contains(text.view(), hole_text(Hole::kUnknown)))
        return {{filtered(text, span)}};
      if (!has_option(invocation_.arguments, "-n")) known = apply_sed(script, text, lowering_.budget);
      break;
    }
    case PrintKind::Unknown: break;
  }
  if (known) return {{std::move(*known)}};
  const Stream* piped = invocation_.context.input.get();
  const bool passes_download = piped != nullptr && piped->text.view().starts_with(hole_text(Hole::kDownload));
  return Output::unknown(span, passes_download ? Hole::kDownload : Hole::kUnknown);
}

Alternatives Described::print_translated() const {
  const Arguments& arguments = invocation_.arguments;
  return translated(input_text(), {.from = join_words(select("operands[0]")),
                                   .to = join_words(select("operands[1]")),
                                   .is_complement = has_option(arguments, "-c"),
                                   .deletes = has_option(arguments, "-d"),
                                   .squeezes = has_option(arguments, "-s")});
}

Output Described::print_temp_path(const std::vector<Word>& words) {
  const Text pattern = words.empty() ? Text("tmp.XXX") : words.front().text;
  const std::vector<Word> given_folder = select("-p|--tmpdir");
  Alternatives folders = {Text()};
  if (!given_folder.empty()) {
    folders = {given_folder.back().text};
  } else if (words.empty() || has_option(invocation_.arguments, "-t|--tmpdir")) {
    folders = environment_.lookup("TMPDIR");
    std::erase_if(folders, [](const Text& folder) { return folder.empty() || folder.is_only(Hole::kUnset); });
    if (folders.empty()) folders = {Text("/tmp")};
  }

  const size_t end = pattern.view().rfind("XXX");
  const size_t begin = end == std::string_view::npos ? pattern.size() : pattern.view().find_last_not_of('X', end) + 1;
  Text name = pattern.substr(0, begin).append(lowering_.fresh_name(invocation_.span));
  if (end != std::string_view::npos) name.append(pattern.substr(end + 3));
  for (const Word& suffix : select("--suffix")) name.append(suffix.text);

  Output output{.is_empty_on_failure = true};
  for (Text& folder : folders)
    output.printed.push_back(folder.append(folder.empty() ? "" : "/").append(name).append("\n"));
  return output;
}

}  // namespace guard
