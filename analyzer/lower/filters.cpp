#include "lower/filters.h"

#include <resolv.h>

#include <array>
#include <bitset>
#include <climits>
#include <cwctype>
#include <utility>

#include "base/strings.h"
#include "base/unicode.h"
#include "lower/escapes.h"

namespace guard {
namespace {

// tr and cut work on bytes, so they can break other characters, and holes with them.
constexpr size_t kAsciiCount = 128;
constexpr size_t kMaxOperandBytes = 256;

bool is_one_name(std::string_view text) {
  return has_only_name_holes(text) && text.find_first_of("/ \t\n") == std::string_view::npos;
}

// New bytes, traced to the input as a whole.
Text made_from(const Text& input, std::string_view bytes) {
  return Text(bytes, input.origin(0, input.size())).with_doubt(input.doubt());
}

Text decoded_from(const Text& input, std::string_view bytes) {
  return made_from(input, Text::of_source(bytes, 0).view());
}

// The bytes of a set such as `a-z[:digit:]\n`, in order.
std::optional<std::string> members_of(const Text& set) {
  const std::string text = decode_escapes(set).str();
  if (text.size() > kMaxOperandBytes || !is_ascii(text) || contains(text, "[=") || contains(text, "*]")) return {};
  std::string members;
  for (size_t at = 0; at < text.size(); ++at) {
    if (const size_t end = text.find(":]", at + 2); text.compare(at, 2, "[:") == 0 && end != std::string::npos) {
      const std::wctype_t kind = std::wctype(text.substr(at + 2, end - at - 2).c_str());
      for (size_t byte = 0; byte < kAsciiCount; ++byte) {
        if (std::iswctype(byte, kind) != 0) members += static_cast<char>(byte);
      }
      at = end + 1;
    } else if (at + 2 < text.size() && text[at + 1] == '-') {
      for (size_t byte = text[at] & 0x7F; byte <= (text[at + 2] & 0x7FU); ++byte) members += static_cast<char>(byte);
      at += 2;
    } else {
      members += text[at];
    }
  }
  return members;
}

// What becomes of each byte under `tr`.
struct ByteMap {
  ByteMap(const Translation& translation, std::string from, std::string_view to) {
    for (size_t byte = 0; byte < kAsciiCount; ++byte) results[byte] = static_cast<char>(byte);
    if (translation.is_complement) {
      const std::string excluded = std::exchange(from, {});
      for (const std::optional<char> byte : results) from.append(contains(excluded, *byte) ? 0 : 1, *byte);
    }
    for (size_t at = 0; at < from.size() && (translation.deletes || !to.empty()); ++at) {
      results[from[at]] = translation.deletes ? std::nullopt : std::optional(to[std::min(at, to.size() - 1)]);
    }
    for (const char byte : from) {
      const char result = results[byte].value_or(byte);
      splits_names |= result != byte && byte != '\n' && byte != '\0' && contains("/ \t\n", result);
    }
    for (const char byte : !translation.squeezes ? "" : to.empty() ? std::string_view(from) : to) squeezed.set(byte);
  }

  std::array<std::optional<char>, kAsciiCount> results;
  std::bitset<kAsciiCount> squeezed;
  bool splits_names = false;  // it puts a slash or a blank where a name has some other byte
};

// `unknown` stands for any text that has lost its slashes.
std::string_view translated_hole(std::string_view hole, const ByteMap& map, std::string_view unknown) {
  const bool keeps_slashes = map.results['/'] == '/';
  if (hole == hole_text(Hole::kDownload)) return hole;
  if (map.splits_names) return hole_text(Hole::kUnknown);
  return keeps_slashes || hole == hole_text(Hole::kName) ? hole : unknown;
}

std::string apply(std::string_view text, const ByteMap& map, std::string_view unknown) {
  std::string out;
  for (size_t at = 0; at < text.size(); ++at) {
    if (const std::string_view hole = text.substr(at, kHoleSize); has_hole(hole)) {
      out += translated_hole(hole, map, unknown);
      at += kHoleSize - 1;
    } else if (!is_ascii_byte(text[at])) {
      out += text[at];
    } else if (const std::optional<char> result = map.results[text[at]]) {
      if (!map.squeezed[*result] || !out.ends_with(*result)) out += *result;
    }
  }
  return out;
}

// The ranges of a list such as `1,3-`, counted from 1.
std::optional<std::vector<std::pair<long long, long long>>> ranges_of(std::string_view list) {
  std::vector<std::pair<long long, long long>> ranges;
  for (const std::string_view range : split(list, ",")) {
    const size_t dash = range.find('-');
    const auto first = dash == 0 ? 1 : parse_integer(range.substr(0, dash));
    const auto last = range.ends_with('-') ? LLONG_MAX : parse_integer(range.substr(dash + 1));
    if (!first || !last || list.size() > kMaxOperandBytes) return std::nullopt;
    ranges.emplace_back(*first, *last);
  }
  return ranges;
}

}  // namespace

Alternatives translated(const Text& input, const Translation& translation) {
  const std::optional<std::string> from = members_of(translation.from);
  const std::optional<std::string> to = members_of(translation.to);
  if (!from || !to) return {};
  const ByteMap map(translation, *from, *to);
  const std::string text = apply(input.view(), map, hole_text(Hole::kName));
  if (text == input.view()) return {input};
  const std::string shortest = apply(input.view(), map, "");
  if (shortest == text) return {made_from(input, text)};
  return {made_from(input, text), made_from(input, shortest)};
}

std::optional<Text> cut_lines(const Text& input, std::string_view list, std::optional<char> delimiter) {
  const auto ranges = ranges_of(list);
  if (!ranges) return std::nullopt;
  // A part of a name, such as of a hash or a date, is a name.
  if (input.view().starts_with(hole_text(Hole::kName)) && is_one_name(trim(input.view()))) {
    return made_from(input, hole_text(Hole::kName)).append("\n");
  }
  if (!is_ascii(input.view())) return std::nullopt;
  const auto is_listed = [&](long long place) {
    return std::ranges::any_of(*ranges, [&](auto range) { return range.first <= place && place <= range.second; });
  };
  std::string out;
  for (const std::string_view line : all_lines(input.view())) {
    std::vector<std::string_view> parts = delimiter ? all_parts(line, *delimiter) : std::vector<std::string_view>();
    for (size_t at = 0; !delimiter && at < line.size(); ++at) parts.push_back(line.substr(at, 1));
    // A line without the delimiter is printed whole.
    long long place = 0;
    if (!delimiter || parts.size() > 1) std::erase_if(parts, [&](std::string_view) { return !is_listed(++place); });
    out += cat(join(parts, std::string(delimiter ? 1 : 0, delimiter.value_or(0))), '\n');
  }
  return made_from(input, out);
}

std::optional<Text> reversed_lines(const Text& input) {
  if (!is_ascii(input.view())) return std::nullopt;
  std::string out;
  for (const std::string_view line : all_lines(input.view())) out.append(line.rbegin(), line.rend()).push_back('\n');
  return made_from(input, out);
}

std::optional<Text> decode_base64(const Text& encoded) {
  std::string bytes(encoded.size() + 1, '\0');
  const int size = b64_pton(encoded.str().c_str(), reinterpret_cast<unsigned char*>(bytes.data()), bytes.size());
  if (size < 0) return std::nullopt;
  bytes.resize(size);
  return decoded_from(encoded, bytes);
}

std::optional<Text> decode_hex(const Text& encoded) {
  const std::string digits = join(split(encoded.view(), kWhitespace), "");
  std::string bytes;
  for (size_t at = 0; at < digits.size(); at += 2) {
    const std::optional<long long> byte = parse_integer(std::string_view(digits).substr(at, 2), 16);
    if (!byte) return std::nullopt;
    bytes += static_cast<char>(*byte);
  }
  return decoded_from(encoded, bytes);
}

}  // namespace guard
