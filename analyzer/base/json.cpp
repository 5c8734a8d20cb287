#include "base/json.h"

#include <json-c/json.h>

#include <memory>

#include "base/error.h"
#include "base/strings.h"
#include "base/unicode.h"

namespace guard {
namespace {

// json-c escapes only ASCII's controls. For the others, what `printable` writes is JSON's own escape.
std::string with_controls_escaped(std::string_view json) {
  std::string out;
  out.reserve(json.size());
  for (const auto* at = json.begin(); at != json.end();) {
    const auto* other = std::find_if_not(at, json.end(), is_ascii_byte);
    out.append(at, other);
    at = std::find_if(other, json.end(), is_ascii_byte);
    if (other != at) out += printable({other, at});
  }
  return out;
}

}  // namespace

Json::Json(bool value) : value_(json_object_new_boolean(static_cast<json_bool>(value))) {}

Json::Json(double value) {
  // json-c would print 0.6 as 0.59999999999999998.
  char digits[32];
  std::snprintf(digits, sizeof digits, "%.15g", value);
  value_ = json_object_new_double_s(value, digits);
}

Json::Json(std::string_view text)
    : value_(json_object_new_string_len(text.empty() ? "" : text.data(), static_cast<int>(text.size()))) {}

Json::Json(const Json& other) : value_(json_object_get(other.value_)) {}

Json& Json::operator=(Json other) noexcept {
  std::swap(value_, other.value_);
  return *this;
}

Json::~Json() { json_object_put(value_); }

Json Json::integer(int64_t value) { return adopt(json_object_new_int64(value)); }

Json Json::adopt(json_object* value) {
  Json json;
  json.value_ = value;
  return json;
}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
  Json json = adopt(json_object_new_object());
  for (const auto& [key, value] : members) json.set(key, value);
  return json;
}

Json Json::array(std::initializer_list<Json> items) {
  Json json = adopt(json_object_new_array());
  for (const Json& item : items) json.push(item);
  return json;
}

Json Json::parse(std::string_view text) {
  text = without_bom(text);
  const std::unique_ptr<json_tokener, void (*)(json_tokener*)> tokener(json_tokener_new_ex(kMaxJsonDepth),
                                                                       json_tokener_free);
  Json json = adopt(json_tokener_parse_ex(tokener.get(), text.empty() ? "" : text.data(), text.size()));
  const size_t end = json_tokener_get_parse_end(tokener.get());
  // A number or a comment at the very end is complete only once the tokener is told that nothing follows.
  if (json_tokener_get_error(tokener.get()) == json_tokener_continue) {
    json = adopt(json_tokener_parse_ex(tokener.get(), "\n", 2));
  }
  const json_tokener_error error = json_tokener_get_error(tokener.get());
  if (error == json_tokener_success && trim(text.substr(end)).empty()) return json;
  const char* cause = error == json_tokener_success ? "text after the value" : json_tokener_error_desc(error);
  throw Error(ErrorCode::kInvalidJson, cat("invalid JSON at byte ", end, ": ", cause));
}

bool Json::is_bool() const { return json_object_get_type(value_) == json_type_boolean; }
bool Json::is_string() const { return json_object_get_type(value_) == json_type_string; }
bool Json::is_array() const { return json_object_get_type(value_) == json_type_array; }
bool Json::is_object() const { return json_object_get_type(value_) == json_type_object; }

bool Json::is_number() const {
  return json_object_get_type(value_) == json_type_int || json_object_get_type(value_) == json_type_double;
}

std::string_view Json::text() const {
  if (!is_string()) return "";
  return {json_object_get_string(value_), static_cast<size_t>(json_object_get_string_len(value_))};
}

double Json::number() const { return is_number() ? json_object_get_double(value_) : 0; }
int64_t Json::whole_number() const { return is_number() ? json_object_get_int64(value_) : 0; }
bool Json::is_true() const { return is_bool() && json_object_get_boolean(value_) != 0; }

std::vector<Json> Json::items() const {
  std::vector<Json> items;
  const size_t count = is_array() ? json_object_array_length(value_) : 0;
  for (size_t i = 0; i < count; ++i) items.push_back(adopt(json_object_get(json_object_array_get_idx(value_, i))));
  return items;
}

std::vector<std::pair<std::string_view, Json>> Json::members() const {
  std::vector<std::pair<std::string_view, Json>> members;
  if (!is_object()) return members;
  json_object_iter member;
  json_object_object_foreachC(value_, member) members.emplace_back(member.key, adopt(json_object_get(member.val)));
  return members;
}

bool Json::has(std::string_view key) const {
  return json_object_object_get_ex(value_, std::string(key).c_str(), nullptr) != 0;
}

Json Json::operator[](std::string_view key) const {
  return adopt(json_object_get(json_object_object_get(value_, std::string(key).c_str())));
}

Json& Json::set(std::string_view key, const Json& value) {
  json_object_object_add(value_, std::string(key).c_str(), json_object_get(value.value_));
  return *this;
}

Json& Json::push(const Json& item) {
  json_object_array_add(value_, json_object_get(item.value_));
  return *this;
}

std::string Json::dump() const { return dump_with(JSON_C_TO_STRING_PLAIN); }
std::string Json::dump_pretty() const { return dump_with(JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED); }

std::string Json::dump_with(int flags) const {
  return with_controls_escaped(json_object_to_json_string_ext(value_, flags | JSON_C_TO_STRING_NOSLASHESCAPE));
}

}  // namespace guard
