#pragma once

#include <optional>
#include <string_view>

#include "base/budget.h"
#include "model/text.h"

// The operators of `${...}` that cut and change text. Each gives unknown text where it cannot tell.
namespace guard::shell {

// `#`, `##`, `%` and `%%`.
Text remove_affix(const Text& text, std::string_view operation, const Text& pattern, Budget& budget);

// `/`, `//`, `/#` and `/%`.
Text replace_pattern(const Text& text, std::string_view operation, const Text& pattern, const Text& replacement,
                     Budget& budget);

// `^`, `^^`, `,` and `,,`.
Text change_case(const Text& text, std::string_view operation);

struct Slice {
  size_t begin;
  size_t count;
};

// What `offset:length` takes from `size` items, when both are numbers.
std::optional<Slice> read_slice(std::string_view bounds, size_t size);

}  // namespace guard::shell
