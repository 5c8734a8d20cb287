#pragma once

#include <algorithm>
#include <iterator>
#include <optional>
#include <string_view>

namespace guard {

// Specialize with an array of the enum's names as users read and write them, in the enum's order.
template <typename Enum>
inline constexpr std::nullptr_t kNames = nullptr;

template <typename Enum>
constexpr std::string_view name_of(Enum value) {
  return kNames<Enum>[static_cast<size_t>(value)];
}

template <typename Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
  const auto found = std::find(std::begin(kNames<Enum>), std::end(kNames<Enum>), name);
  if (found == std::end(kNames<Enum>)) return std::nullopt;
  return static_cast<Enum>(found - std::begin(kNames<Enum>));
}

// A set of an enum's values.
template <typename Enum>
class Flags {
 public:
  constexpr Flags() = default;
  constexpr explicit Flags(unsigned bits) : bits_(bits) {}
  constexpr Flags(std::initializer_list<Enum> values) {
    for (const Enum value : values) add(value);
  }

  constexpr void add(Enum value) { bits_ |= bit(value); }
  constexpr void add(Flags other) { bits_ |= other.bits_; }
  constexpr void remove(Enum value) { bits_ &= ~bit(value); }
  [[nodiscard]] constexpr bool has(Enum value) const { return (bits_ & bit(value)) != 0; }
  [[nodiscard]] constexpr bool has_any(Flags other) const { return (bits_ & other.bits_) != 0; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr unsigned bits() const { return bits_; }

 private:
  static constexpr unsigned bit(Enum value) { return 1U << static_cast<unsigned>(value); }

  unsigned bits_ = 0;
};

}  // namespace guard
