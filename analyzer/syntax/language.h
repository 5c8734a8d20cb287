#pragma once

#include <cstdint>

#include "base/names.h"

struct TSLanguage;

namespace guard {

enum class Language : uint8_t {
  kBash,
  kPython,
  kJavaScript,
  kRuby,
  kPerl,
  kPhp,
  kAwk,
  kPowerShell,
  kCmd,
  kSql,
  kLines,  // one command a line, as redis-cli and nsupdate read
};
template <>
inline constexpr std::string_view kNames<Language>[] = {"bash", "python",     "javascript", "ruby", "perl", "php",
                                                        "awk",  "powershell", "cmd",        "sql",  "lines"};

// Null for a language that has no grammar here.
const TSLanguage* grammar_of(Language language);

}  // namespace guard
