#pragma once

#include <string>
#include <string_view>

#include "base/error.h"
#include "base/json.h"

namespace guard {

enum class Color { kBold, kDim, kRed, kYellow, kGreen, kBlue };

struct Style {
  // Colour only on a terminal, and not under NO_COLOR.
  static Style of_stdout();

  [[nodiscard]] std::string paint(Color color, std::string_view text) const;

  bool has_color = false;
};

// Left-aligned in at least `width` columns.
std::string padded(std::string_view text, size_t width);

// To standard output. Users' text must have been through `printable`.
void print(std::string_view text);
void print_json(const Json& json);

// One line on standard error, after what has been printed so far.
void print_error(const Error& error, std::string_view remark = {});

}  // namespace guard
