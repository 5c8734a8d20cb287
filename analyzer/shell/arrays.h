#pragma once

#include <optional>
#include <vector>

#include "shell/store.h"

namespace guard::shell {

// One item of an assignment to an array. The key of an indexed array is a number in decimal, or a hole.
struct Element {
  std::optional<Text> key;  // without one, it follows the last
  Text text;
};

std::vector<Text> keys_of(const Value& array);

// The elements that may stand at this key.
std::vector<Text> elements_at(const Value& array, const Text& key);

// Whether there may be none instead. An unknown index into a plain array is taken to lie within it.
bool may_lack(const Value& array, const Text& key);

void put_elements(Value& array, const std::vector<Element>& added);
void remove_element(Value& array, const Text& key);

}  // namespace guard::shell
