#pragma once

#include <functional>

#include "scan/document.h"

// What a format replaces in a command before any shell sees it.
namespace guard::scan {

// The text for what stands between two delimiters, or nothing to leave it as it is.
using Replacement = std::function<std::optional<std::string>(std::string_view inside)>;

// For a template whose value is never known.
std::optional<std::string> unknown_value(std::string_view inside);

// Each replacement leads back to the whole of what it replaces.
Text replace_between(const Text& text, std::string_view open, std::string_view close, Budget& budget,
                     const Replacement& replacement);

// Replaces `$NAME`, `${NAME}` and `${NAME:-default}` as Docker and Compose do. `$$` is a dollar sign.
Text interpolate(const Text& text, const Site& site, Budget& budget);

}  // namespace guard::scan
