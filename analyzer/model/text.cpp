#include "model/text.h"

#include <algorithm>

#include "base/strings.h"
#include "base/unicode.h"

namespace guard {
namespace {

constexpr std::string_view kHoleLabels[] = {"<unknown>", "<unset>", "<name>", "<found>", "<download>"};

size_t hole_index(char last_byte) { return static_cast<unsigned char>(last_byte) - size_t{0x90}; }

// Each stand-in is as long as what it replaces, so offsets stay exact.
std::string with_stand_ins(std::string_view bytes) {
  std::string clean(bytes);
  std::replace(clean.begin(), clean.end(), '\0', '_');
  for (size_t at = 0; (at = find_invalid_utf8(clean, at)) != std::string::npos;) clean[at] = '_';
  for (size_t at = 0, next = 0; (next = find_hole(std::string_view(clean).substr(at))) != std::string::npos;) {
    at += next;
    clean.replace(at, kHoleSize, "\xEF\xBF\xBD");
  }
  return clean;
}

}  // namespace

size_t find_hole(std::string_view text) {
  for (size_t at = 0; (at = text.find(hole_text(Hole::kUnknown).substr(0, 2), at)) != std::string_view::npos; ++at) {
    if (at + 2 < text.size() && hole_index(text[at + 2]) < std::size(kHoleLabels)) return at;
  }
  return std::string_view::npos;
}

bool has_only_name_holes(std::string_view text) { return !has_hole(replace_all(text, hole_text(Hole::kName), "")); }

std::string show_holes(std::string_view text) {
  std::string shown;
  for (size_t at = 0; (at = find_hole(text)) != std::string_view::npos; text.remove_prefix(at + kHoleSize)) {
    shown.append(text.substr(0, at)).append(kHoleLabels[hole_index(text[at + 2])]);
  }
  return shown.append(text);
}

Text Text::of_source(std::string_view bytes, uint32_t source) {
  const bool is_plain =
      !contains(bytes, '\0') && !has_hole(bytes) && find_invalid_utf8(bytes) == std::string_view::npos;
  const std::string replaced = is_plain ? "" : with_stand_ins(bytes);
  const std::string_view clean = is_plain ? bytes : replaced;
  Text text;
  for (size_t begin = clean.starts_with("\xEF\xBB\xBF") ? 3 : 0; begin < clean.size();) {
    const size_t end = std::min(clean.find("\r\n", begin), clean.size());
    text.append(clean.substr(begin, end - begin), {source, static_cast<uint32_t>(begin), static_cast<uint32_t>(end)});
    begin = end + 1;
  }
  return text;
}

Text::Shared& Text::unshared() {
  if (!shared_) {
    shared_ = std::make_shared<Shared>(Shared{str(), {}});
    inline_size_ = 0;
  } else if (shared_.use_count() > 1) {
    shared_ = std::make_shared<Shared>(*shared_);
  }
  return *shared_;
}

Text& Text::append(std::string_view bytes, Span from) {
  if (bytes.empty()) return *this;
  const auto [at, last] = segment(later().size());
  const bool continues = last.source == from.source && last.end == from.begin &&
                         from.end - from.begin == bytes.size() && last.end - last.begin == size() - at;
  if (empty()) {
    first_ = from;
  } else if (continues) {
    (later().empty() ? first_ : unshared().later.back().from).end = from.end;
  } else {
    unshared().later.push_back({static_cast<uint32_t>(size()), from});
  }
  if (shared_ || inline_size_ + bytes.size() > inline_.size()) {
    unshared().bytes += bytes;
  } else {
    inline_size_ += bytes.copy(&inline_[inline_size_], bytes.size());
  }
  return *this;
}

Text& Text::append(const Text& other) {
  if (other.empty()) return *this;
  if (empty()) return *this = other;
  if (&other == this) return append(Text(other));
  doubt_ = std::max(doubt_, other.doubt_);
  for (size_t i = 0; i <= other.later().size(); ++i) {
    const auto [at, from] = other.segment(i);
    append(other.view().substr(at, other.segment_end(i) - at), from);
  }
  return *this;
}

Text Text::substr(size_t begin, size_t count) const {
  if (begin == 0 && count >= size()) return *this;
  Text part;
  if (begin >= size()) return part;
  part.doubt_ = doubt_;
  const size_t end = begin + std::min(count, size() - begin);
  for (size_t i = segment_at(begin); begin < end; ++i) {
    const size_t stop = std::min(end, segment_end(i));
    part.append(view().substr(begin, stop - begin), origin_within(i, begin, stop));
    begin = stop;
  }
  return part;
}

Text Text::with_doubt(Doubt doubt) const {
  Text copy = *this;
  copy.doubt_ = doubt;
  return copy;
}

Text Text::as_a_whole() const {
  if (doubt_ < Doubt::kSomeLines || !is_known()) return *this;
  return with_doubt(Doubt::kLikely).append(Text(Hole::kUnknown, origin(0, size()))).append("\n");
}

Span Text::origin(size_t begin, size_t end) const {
  end = std::min(end, size());
  if (begin >= end) return {};
  size_t first = segment_at(begin);
  size_t last = segment_at(end - 1);
  // Text that we put in ourselves, such as the newline after echo's words, was written nowhere.
  while (first < last && segment(first).from.empty()) ++first;
  while (first < last && segment(last).from.empty()) --last;
  const Span head = origin_within(first, std::max<size_t>(begin, segment(first).at), std::min(end, segment_end(first)));
  const Span tail = origin_within(last, std::max<size_t>(begin, segment(last).at), std::min(end, segment_end(last)));
  if (head.source != tail.source || head.begin > tail.begin) return {};
  return {head.source, head.begin, tail.end};
}

size_t Text::segment_at(size_t offset) const {
  return std::ranges::upper_bound(later(), offset, {}, &Segment::at) - later().begin();
}

size_t Text::segment_end(size_t index) const { return index < later().size() ? later()[index].at : size(); }

Span Text::origin_within(size_t index, size_t begin, size_t end) const {
  const auto [at, from] = segment(index);
  if (from.end - from.begin != segment_end(index) - at) return from;
  return {from.source, static_cast<uint32_t>(from.begin + begin - at), static_cast<uint32_t>(from.begin + end - at)};
}

}  // namespace guard
