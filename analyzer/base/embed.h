#pragma once

#include <string_view>

// Defines a function `name` that gives the bytes of the file at `path`, which the assembler puts into the binary.
#define GUARD_EMBED(name, path)                                                                          \
  asm(GUARD_READ_ONLY_SECTION "\n.balign 16\nguard_" #name "_begin:\n.incbin \"" path "\"\nguard_" #name \
                              "_end:\n.text");                                                           \
  extern const char name##_begin[] asm("guard_" #name "_begin");                                         \
  extern const char name##_end[] asm("guard_" #name "_end");                                             \
  static std::string_view name() { return {name##_begin, static_cast<size_t>(name##_end - name##_begin)}; }

#ifdef __APPLE__
#define GUARD_READ_ONLY_SECTION ".const"
#else
#define GUARD_READ_ONLY_SECTION ".section .rodata"
#endif
