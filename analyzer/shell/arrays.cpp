#include "shell/arrays.h"

#include <climits>
#include <map>
#include <set>

#include "base/strings.h"

namespace guard::shell {
namespace {

// The place of a key in an array without gaps; a negative one counts from the end.
std::optional<size_t> position_of(const Value& array, const Text& key) {
  const std::optional<long long> index = parse_integer(key.view());
  if (!array.is_plain() || !index || (*index < 0 && array.is_open_ended())) return std::nullopt;
  return *index < 0 ? *index + array.elements.size() : *index;
}

bool is_definite(const Value& array, const Text& key) {
  return key.is_known() && (array.is_associative || !key.view().starts_with('-'));
}

Text key_after_last(const Value& array) {
  const std::optional<long long> last = array.keys.empty() ? -1 : parse_integer(array.keys.back().view());
  return last && *last < INT_MAX ? Text(std::to_string(*last + 1)) : Text(Hole::kName);
}

// Keeps the last element of each known key, in the order of the keys. The others follow, each once.
void settle(Value& array) {
  std::map<std::pair<size_t, std::string_view>, size_t> known;
  std::set<std::pair<std::string_view, std::string_view>> seen;
  std::vector<size_t> others;
  for (size_t at = 0; at < array.keys.size(); ++at) {
    const Text& key = array.keys[at];
    if (key.is_known()) known[{key.size(), key.view()}] = at;
    if (!key.is_known() && seen.emplace(key.view(), array.elements[at].view()).second) others.push_back(at);
  }
  Value settled{.follows_failure = array.follows_failure, .is_associative = array.is_associative};
  const auto keep = [&](size_t at) {
    settled.keys.push_back(array.keys[at]);
    settled.elements.push_back(array.elements[at]);
  };
  for (const auto& [key, at] : known) keep(at);
  std::ranges::for_each(others, keep);
  array = std::move(settled);
}

}  // namespace

std::vector<Text> keys_of(const Value& array) {
  if (!array.is_plain()) return array.keys;
  std::vector<Text> keys;
  for (size_t at = 0; at < array.elements.size(); ++at) keys.emplace_back(std::to_string(at));
  if (array.is_open_ended()) keys.back() = Text(Hole::kName);
  return keys;
}

std::vector<Text> elements_at(const Value& array, const Text& key) {
  if (const std::optional<size_t> position = position_of(array, key)) {
    if (*position < array.elements.size()) return {array.elements[*position]};
    return array.is_open_ended() ? std::vector{array.elements.back()} : std::vector<Text>();
  }
  const bool is_any = array.is_plain() || !is_definite(array, key);
  if (is_any && array.elements.empty()) return {Text(Hole::kUnknown)};
  if (array.is_plain()) return array.elements;
  std::vector<Text> possible;
  for (size_t at = 0; at < array.keys.size(); ++at) {
    if (is_any || array.keys[at] == key || !array.keys[at].is_known()) possible.push_back(array.elements[at]);
  }
  return possible;
}

bool may_lack(const Value& array, const Text& key) {
  return !array.is_plain() && (!key.is_known() || std::ranges::count(array.keys, key) == 0);
}

void put_elements(Value& array, const std::vector<Element>& added) {
  for (const auto& [key, text] : added) {
    const std::optional<size_t> position = key ? position_of(array, *key) : array.elements.size();
    if (array.is_plain() && position && *position <= array.elements.size()) {
      (*position == array.elements.size() ? array.elements.emplace_back() : array.elements[*position]) = text;
      continue;
    }
    if (array.is_plain()) array.keys = keys_of(array);
    const bool counts_from_end = key && key->is_known() && !is_definite(array, *key);
    array.keys.push_back(counts_from_end ? Text(Hole::kName) : key.value_or(key_after_last(array)));
    array.elements.push_back(text);
  }
  if (!array.is_plain()) settle(array);
}

void remove_element(Value& array, const Text& key) {
  const std::optional<size_t> position = position_of(array, key);
  std::vector<Text> keys = keys_of(array);
  const auto found = std::ranges::find(keys, position ? Text(std::to_string(*position)) : key);
  if (found == keys.end() || !found->is_known()) return;
  array.elements.erase(array.elements.begin() + (found - keys.begin()));
  keys.erase(found);
  array.keys = std::move(keys);
}

}  // namespace guard::shell
