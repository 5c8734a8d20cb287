#include "catalog/selector.h"

#include "base/strings.h"

namespace guard {
namespace {

std::optional<SelectorTerm> parse_slice(std::string_view slice) {
  const auto bound = [](std::string_view digits, int otherwise) -> std::optional<int> {
    const auto number = digits.empty() ? otherwise : parse_integer(digits);
    return number && (digits.empty() || digits.size() < 4) ? std::optional<int>(*number) : std::nullopt;
  };
  const size_t colon = slice.find(':');
  const std::optional<int> begin = bound(slice.substr(0, colon), 0);
  if (!begin || slice.empty()) return std::nullopt;
  if (colon == std::string_view::npos) return SelectorTerm{.begin = *begin, .end = *begin == -1 ? INT_MAX : *begin + 1};
  const std::optional<int> end = bound(slice.substr(colon + 1), INT_MAX);
  return end ? std::optional(SelectorTerm{.begin = *begin, .end = *end}) : std::nullopt;
}

}  // namespace

std::optional<SelectorTerm> SelectorTerm::parse(std::string_view term) {
  constexpr std::string_view kSlice = "operands[";
  if (term == "operands") return SelectorTerm{};
  if (term == "rest") return SelectorTerm{.kind = Kind::kRest};
  if (term == "stdin") return SelectorTerm{.kind = Kind::kStdin};
  if (term == "download") return SelectorTerm{.kind = Kind::kDownload};
  if (term == "found") return SelectorTerm{.kind = Kind::kFound};
  if (term.starts_with('-')) return SelectorTerm{.kind = Kind::kOption, .text = term};
  if (term.starts_with('=')) return SelectorTerm{.kind = Kind::kLiteral, .text = term.substr(1)};
  if (term.ends_with('=')) return SelectorTerm{.kind = Kind::kKeyed, .text = term};
  if (!term.starts_with(kSlice) || !term.ends_with(']')) return std::nullopt;
  return parse_slice(term.substr(kSlice.size(), term.size() - kSlice.size() - 1));
}

}  // namespace guard
