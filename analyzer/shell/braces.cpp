#include "shell/braces.h"

#include <cstdlib>

#include "base/strings.h"

namespace guard::shell {
namespace {

// A longer sequence is represented by its ends and an unknown name.
constexpr long long kMaxSequence = 64;

bool is_mark(const WordPart& part, std::string_view mark) { return part.node == nullptr && part.text.view() == mark; }

// Makes each unescaped `{`, `,` and `}` a part of its own.
WordParts split_at_marks(const WordParts& parts) {
  WordParts atoms;
  for (const WordPart& part : parts) {
    if (part.node != nullptr) {
      atoms.push_back(part);
      continue;
    }
    const std::string_view text = part.text.view();
    size_t copied = 0;
    for (size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
      if (!contains("{,}", text[at])) continue;
      if (at > copied) atoms.push_back({.text = part.text.substr(copied, at - copied)});
      atoms.push_back({.text = part.text.substr(at, 1)});
      copied = at + 1;
    }
    if (copied < text.size()) atoms.push_back({.text = part.text.substr(copied)});
  }
  return atoms;
}

std::vector<WordParts> expand_sequence(const Text& text) {
  const std::vector<std::string_view> bounds = split(text.view(), ".");
  if (bounds.size() < 2 || bounds.size() > 3 || join(bounds, "..") != text.view() || text.size() > 40) return {};
  const auto is_letter = [](std::string_view bound) { return bound.size() == 1 && std::isalpha(bound[0] & 0x7F) != 0; };
  const bool of_letters = is_letter(bounds[0]) && is_letter(bounds[1]);
  const auto number = [](std::string_view digits) { return digits.size() > 18 ? std::nullopt : parse_integer(digits); };
  const auto first = of_letters ? bounds[0][0] : number(bounds[0]);
  const auto last = of_letters ? bounds[1][0] : number(bounds[1]);
  const auto given_step = bounds.size() == 3 ? number(bounds[2]) : 1;
  if (!first || !last || !given_step) return {};

  const long long step = std::max(std::llabs(*given_step), 1LL) * (*last < *first ? -1 : 1);
  const long long count = (*last - *first) / step + 1;
  const auto is_padded = [](std::string_view bound) { return bound.size() > 1 && bound[0] == '0'; };
  const size_t width = is_padded(bounds[0]) || is_padded(bounds[1]) ? std::max(bounds[0].size(), bounds[1].size()) : 0;
  const Span from = text.origin(0, text.size());
  std::vector<WordParts> words;
  const long long stride = count > kMaxSequence ? count - 1 : 1;
  for (long long i = 0; i < count; i += stride) {
    const long long value = *first + i * step;
    std::string item = of_letters ? std::string(1, static_cast<char>(value)) : std::to_string(value);
    if (item.size() < width) item.insert(0, width - item.size(), '0');
    words.push_back({{.text = Text(item, from)}});
  }
  if (count > kMaxSequence) words.push_back({{.text = Text(Hole::kName, from)}});
  return words;
}

std::vector<WordParts> expand(std::span<const WordPart> atoms, Budget& budget);

// What stands between a pair of braces; none when that is not a list or a sequence.
std::vector<WordParts> expand_inside(std::span<const WordPart> inside, Budget& budget) {
  std::vector<WordParts> words;
  size_t begin = 0;
  int depth = 0;
  for (size_t at = 0; at <= inside.size(); ++at) {
    if (at < inside.size()) depth += is_mark(inside[at], "{") ? 1 : is_mark(inside[at], "}") ? -1 : 0;
    if (at < inside.size() ? depth != 0 || !is_mark(inside[at], ",") : begin == 0) continue;
    for (WordParts& word : expand(inside.subspan(begin, at - begin), budget)) words.push_back(std::move(word));
    begin = at + 1;
  }
  return words.empty() && inside.size() == 1 && inside[0].node == nullptr ? expand_sequence(inside[0].text) : words;
}

// For each opening brace, where it is closed. Any other atom, and a brace that stays open, has its own place.
std::vector<size_t> closing_places(std::span<const WordPart> atoms) {
  std::vector<size_t> places;
  std::vector<size_t> open;
  for (size_t at = 0; at < atoms.size(); ++at) {
    places.push_back(at);
    if (is_mark(atoms[at], "{")) open.push_back(at);
    if (!is_mark(atoms[at], "}") || open.empty()) continue;
    places[open.back()] = at;
    open.pop_back();
  }
  return places;
}

void append_part(WordParts& word, const WordPart& part) {
  if (part.node == nullptr && !word.empty() && word.back().node == nullptr) {
    word.back().text.append(part.text);
  } else {
    word.push_back(part);
  }
}

std::vector<WordParts> expand(std::span<const WordPart> atoms, Budget& budget) {
  const Budget::Level level(budget);
  std::vector<WordParts> words(1);
  const std::vector<size_t> closing = closing_places(atoms);
  for (size_t at = 0; at < atoms.size(); ++at) {
    const size_t close = closing[at];
    budget.spend(close - at);
    const std::vector<WordParts> endings =
        close == at ? std::vector<WordParts>() : expand_inside(atoms.subspan(at + 1, close - at - 1), budget);
    if (endings.empty()) {
      budget.spend_on_bytes(words.size() * (32 + atoms[at].text.size()));
      for (WordParts& word : words) append_part(word, atoms[at]);
      continue;
    }
    std::vector<WordParts> longer;
    for (const WordParts& word : words) {
      for (const WordParts& ending : endings) {
        WordParts& joined = longer.emplace_back(word);
        for (const WordPart& part : ending) append_part(joined, part);
        for (const WordPart& part : joined) budget.spend_on_bytes(512 + 8 * part.text.size());
        budget.spend(16);
      }
    }
    words = std::move(longer);
    at = close;
  }
  return words;
}

}  // namespace

WordParts parts_of(const Source& source, const Node& word) {
  WordParts parts;
  const auto add = [&](const Node& node) {
    append_part(parts, node.kind == "word" ? WordPart{.text = source.slice(node)} : WordPart{.node = &node});
  };
  if (word.kind != "concatenation") add(word);
  for (const Node& child : word.children()) {
    if (word.kind == "concatenation" && !child.kind.starts_with("heredoc_")) add(child);
  }
  return parts;
}

std::vector<WordParts> expand_braces(const WordParts& parts, Budget& budget) {
  const auto has_brace = [](const WordPart& part) { return contains(part.text.view(), '{'); };
  return std::any_of(parts.begin(), parts.end(), has_brace) ? expand(split_at_marks(parts), budget)
                                                            : std::vector<WordParts>();
}

}  // namespace guard::shell
