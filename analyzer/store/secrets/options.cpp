#include <array>

#include "secret_signs_generated.h"
#include "store/secrets/readers.h"

namespace guard::secrets {
namespace {

// For each first byte, a bit for each length that a program's name has. That rules out most words at once.
constexpr auto kProgramShapes = [] {
  std::array<uint32_t, 256> shapes{};
  for (const Option& option : kOptions) {
    for (size_t at = 0, size = 0; at < option.programs.size(); at += size + 1) {
      size = std::min(option.programs.find('|', at), option.programs.size()) - at;
      shapes[static_cast<unsigned char>(option.programs[at])] |= 1U << (size % 32);
    }
  }
  return shapes;
}();

bool may_be_program(std::string_view word) {
  return (kProgramShapes[static_cast<unsigned char>(word.front())] & (1U << (word.size() % 32))) != 0;
}

}  // namespace

void OptionReader::end_command() {
  std::erase_if(live_, [&](const LiveOption& each) { return each.depth >= scan_.depth(); });
}

void OptionReader::read_word(Range range) {
  const std::string_view word = scan_.of(range);
  for (const auto& [option, depth] : live_) {
    any_part(option->options, '|', [&, own = option](std::string_view name) {
      const bool is_short = name.size() == 2 && name.starts_with('-');
      if (word == name || (is_short && word.starts_with(name))) read_option(*own, range.begin + name.size());
      return false;
    });
  }
  if (!may_be_program(word)) return;
  for (const Option& option : kOptions) {
    if (!contains(option.programs, word) || !is_in(option.programs, word)) continue;
    if (option.options.empty()) {
      read_option(option, range.end);
    } else if (std::none_of(live_.begin(), live_.end(), [&](auto& each) { return each.option == &option; })) {
      live_.push_back({&option, scan_.depth()});
    }
  }
}

void OptionReader::read_option(const Option& option, size_t end) {
  if (option.place == Place::kAttached) return scan_.hide_value(end);
  if (option.place == Place::kValue) {
    const size_t at = scan_.skip_blanks(end + (scan_.has_at(end, option.options.empty() ? ":" : "=") ? 1 : 0));
    if (!scan_.has_at(at, "-")) hide_after(option.separator, scan_.value_at(at));
    return;
  }
  const std::vector<Scan::Value> words = scan_.words_after(scan_.find(end, kWhitespace));
  if (option.place == Place::kLastWord && !words.empty()) return scan_.hide(words.back());
  for (const Scan::Value& word : words) {
    if (hide_after(option.separator, word)) return;
  }
}

// Whether the value has the separator.
bool OptionReader::hide_after(std::string_view separator, Scan::Value value) {
  for (auto piece = value.pieces.begin(); piece != value.pieces.end(); ++piece) {
    const size_t found = scan_.of(*piece).find(separator);
    if (found == kNowhere) continue;
    const bool is_literal = scan_.is_literal(*piece);
    Range secret = {piece->begin + found + separator.size(), piece->end};
    if (separator == ":" && piece + 1 == value.pieces.end()) secret = scan_.password_or_user(piece->begin, secret);
    is_literal ? scan_.mask.hide_literal(secret) : scan_.mask.hide(secret);
    value.pieces.erase(value.pieces.begin(), piece + 1);
    scan_.hide(value);
    return true;
  }
  return false;
}

}  // namespace guard::secrets
