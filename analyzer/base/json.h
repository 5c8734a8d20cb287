#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

struct json_object;

namespace guard {

inline constexpr int kMaxJsonDepth = 128;

// A handle on a json-c value: copies share it. Looking up what is absent gives null, so look-ups chain.
class Json {
 public:
  Json() = default;
  Json(bool value);
  Json(double value);
  Json(std::integral auto value) : Json(integer(static_cast<int64_t>(value))) {}
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}
  Json(const Json& other);
  Json(Json&& other) noexcept : value_(std::exchange(other.value_, nullptr)) {}
  Json& operator=(Json other) noexcept;
  ~Json();

  static Json object(std::initializer_list<std::pair<std::string_view, Json>> members = {});
  static Json array(std::initializer_list<Json> items = {});

  template <typename Range>
  static Json array_of(const Range& items) {
    Json list = array();
    for (const auto& item : items) list.push(item);
    return list;
  }

  // Throws kInvalidJson. A byte-order mark, comments, invalid UTF-8 and lone surrogate escapes are accepted.
  static Json parse(std::string_view text);

  [[nodiscard]] bool is_null() const { return value_ == nullptr; }
  [[nodiscard]] bool is_bool() const;
  [[nodiscard]] bool is_number() const;
  [[nodiscard]] bool is_string() const;
  [[nodiscard]] bool is_array() const;
  [[nodiscard]] bool is_object() const;

  // Each gives an empty or zero value for another type. The text lives as long as the document.
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] double number() const;
  [[nodiscard]] int64_t whole_number() const;
  [[nodiscard]] bool is_true() const;
  [[nodiscard]] std::vector<Json> items() const;
  [[nodiscard]] std::vector<std::pair<std::string_view, Json>> members() const;

  [[nodiscard]] bool has(std::string_view key) const;
  Json operator[](std::string_view key) const;

  Json& set(std::string_view key, const Json& value);
  Json& push(const Json& item);

  // Always valid UTF-8 that is safe on a terminal, with no newline at the end.
  [[nodiscard]] std::string dump() const;
  [[nodiscard]] std::string dump_pretty() const;

 private:
  static Json integer(int64_t value);
  static Json adopt(json_object* value);
  [[nodiscard]] std::string dump_with(int flags) const;

  json_object* value_ = nullptr;
};

}  // namespace guard
