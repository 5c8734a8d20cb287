#pragma once

#include <span>

#include "model/invocation.h"

namespace guard {

// Decodes C-style backslash escapes: \n, \t, \x41, \101, \u00e9 and the rest. An unknown one keeps its backslash.
// `echo -e` differs in writing octal as \0101 and in leaving \' and \" alone.
Text decode_escapes(const Text& text, bool as_echo = false);

// What printf(1) prints for a format and its arguments.
Text format_printf(std::span<const Word> words, size_t limit);

// What echo prints for its arguments.
Text format_echo(std::span<const Word> words);

Text join_words(std::span<const Word> words, std::string_view separator = " ");

// One shell word that means this text.
Text quoted_for_shell(const Text& text);

// Shell code with the words added to its last command, as an alias gets its arguments.
Text with_arguments(Text code, std::span<const Word> arguments);

}  // namespace guard
