#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace guard {

// A range of bytes in one of an analysis's sources.
struct Span {
  [[nodiscard]] bool empty() const { return begin == end; }
  [[nodiscard]] bool encloses(const Span& other) const {
    return source == other.source && begin <= other.begin && other.end <= end;
  }
  auto operator<=>(const Span&) const = default;  // NOLINT(modernize-use-nullptr): the 0 is in generated code

  uint32_t source = 0;
  uint32_t begin = 0;
  uint32_t end = 0;
};

// A part of a value that is not known. It stands in the text as a Unicode noncharacter, so it survives being
// concatenated, quoted and parsed again in any language. Users' own text is cleared of these on the way in.
enum class Hole : uint8_t {
  kUnknown,   // any text
  kUnset,     // a variable that nothing here assigned: any text, and quite possibly none
  kName,      // a part of one file name, never empty: `$$`, a date, what mktemp picks
  kEntry,     // a relative path that a search picked out, such as what find prints after its start point
  kDownload,  // fetched from the network
};

inline constexpr size_t kHoleSize = 3;

// U+FDD0 and the four after it.
constexpr std::string_view hole_text(Hole hole) {
  constexpr std::string_view kHoles = "\xEF\xB7\x90\xEF\xB7\x91\xEF\xB7\x92\xEF\xB7\x93\xEF\xB7\x94";
  return kHoles.substr(static_cast<size_t>(hole) * kHoleSize, kHoleSize);
}

size_t find_hole(std::string_view text);
inline bool has_hole(std::string_view text) { return find_hole(text) != std::string_view::npos; }
bool has_only_name_holes(std::string_view text);

// The text with each hole spelled out, as in `/tmp/<name>`.
std::string show_holes(std::string_view text);

// How far what is really there may differ from a text. Text in doubt decides no test, nor does what is made of it.
enum class Doubt : uint8_t { kNone, kLikely, kSomeLines, kSomeLinesOrNone };

// Bytes that remember where each of them was written, through every layer of quoting.
class Text {
 public:
  Text() = default;
  explicit Text(std::string_view bytes, Span from = {}) { append(bytes, from); }
  explicit Text(Hole hole, Span from = {}) : Text(hole_text(hole), from) {}

  // A whole source as its user saved it, made fit to parse: without a byte-order mark, with LF line ends,
  // and with a stand-in for each NUL, invalid byte and hole.
  static Text of_source(std::string_view bytes, uint32_t source);

  // When `from` is as long as `bytes` they correspond byte for byte; otherwise as a whole.
  Text& append(std::string_view bytes, Span from = {});
  Text& append(const Text& other);

  [[nodiscard]] Text substr(size_t begin, size_t count = std::string_view::npos) const;

  // The same, for a view of this text's own bytes.
  [[nodiscard]] Text part(std::string_view bytes) const { return substr(bytes.data() - view().data(), bytes.size()); }

  // Where the bytes from `begin` to `end` were written. Empty when they were not written in one place.
  [[nodiscard]] Span origin(size_t begin, size_t end) const;

  [[nodiscard]] std::string_view view() const {
    return shared_ ? shared_->bytes : std::string_view(inline_.data(), inline_size_);
  }
  [[nodiscard]] std::string str() const { return std::string(view()); }
  [[nodiscard]] size_t size() const { return view().size(); }
  [[nodiscard]] bool empty() const { return !shared_ && inline_size_ == 0; }
  [[nodiscard]] bool is_known() const { return !has_hole(view()); }
  [[nodiscard]] bool is_certain() const { return !is_doubtful() && is_known(); }
  [[nodiscard]] bool is_only(Hole hole) const { return view() == hole_text(hole); }

  // The bytes that a changed copy takes, with its map.
  [[nodiscard]] size_t footprint() const { return size() + later().size_bytes(); }

  bool operator==(const Text& other) const { return (shared_ && shared_ == other.shared_) || view() == other.view(); }

  [[nodiscard]] Doubt doubt() const { return doubt_; }
  [[nodiscard]] bool is_doubtful() const { return doubt_ != Doubt::kNone; }
  [[nodiscard]] Text with_doubt(Doubt doubt) const;
  [[nodiscard]] Text doubted(Doubt at_least = Doubt::kLikely) const { return with_doubt(std::max(doubt_, at_least)); }

  // For a reader that does not go line by line. If only some of its known lines may be there, it gets an unknown one.
  [[nodiscard]] Text as_a_whole() const;

 private:
  struct Segment {
    uint32_t at;  // it reaches to the next segment
    Span from;
  };

  struct Shared {
    std::string bytes;
    std::vector<Segment> later;
  };

  [[nodiscard]] std::span<const Segment> later() const { return shared_ ? shared_->later : std::span<Segment>(); }
  [[nodiscard]] Segment segment(size_t index) const { return index == 0 ? Segment{0, first_} : later()[index - 1]; }
  Shared& unshared();
  [[nodiscard]] size_t segment_at(size_t offset) const;
  [[nodiscard]] size_t segment_end(size_t index) const;
  [[nodiscard]] Span origin_within(size_t index, size_t begin, size_t end) const;

  // Text is copied far more often than it is changed, so a copy never allocates. Most is short, and has one segment.
  std::shared_ptr<Shared> shared_;  // for any other text
  Span first_;
  uint8_t inline_size_ = 0;
  Doubt doubt_ = Doubt::kNone;
  std::array<char, 26> inline_{};
};

}  // namespace guard
