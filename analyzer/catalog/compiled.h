#pragma once

#include <string_view>

#include "bundle_generated.h"

// Absent fields of a bundle read as empty.
namespace guard {

template <typename T>
using CompiledList = flatbuffers::Vector<flatbuffers::Offset<T>>;

inline std::string_view view(const flatbuffers::String* text) {
  return text == nullptr ? std::string_view("") : std::string_view(text->c_str(), text->size());
}

template <typename T>
const flatbuffers::Vector<T>& each(const flatbuffers::Vector<T>* list) {
  static constexpr flatbuffers::uoffset_t kNoItems[2] = {};
  return list == nullptr ? *reinterpret_cast<const flatbuffers::Vector<T>*>(kNoItems) : *list;
}

template <typename T, typename Predicate>
bool any_in(const flatbuffers::Vector<T>* list, Predicate predicate) {
  for (const auto item : each(list)) {
    if (predicate(item)) return true;
  }
  return false;
}

inline bool is_listed(const CompiledList<flatbuffers::String>* list, std::string_view text) {
  return any_in(list, [text](const flatbuffers::String* item) { return view(item) == text; });
}

}  // namespace guard
