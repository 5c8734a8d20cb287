#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "base/names.h"

// The settings of the two layers that run programs, and so lie outside the pure analysis.
namespace guard {

// What the layers may take together in one call of the hook. `guard install` registers a longer timeout, since most
// hosts let the call through when theirs passes.
inline constexpr std::chrono::seconds kLayersTimeLimit{100};

enum class CheckEvent : uint8_t { kWrite, kPreCommit, kManual };
template <>
inline constexpr std::string_view kNames<CheckEvent>[] = {"write", "pre-commit", "manual"};

struct CheckSetting {
  std::string id;
  std::string root;   // where it runs, and where its patterns start
  std::string files;  // patterns as in .gitignore, one a line
  std::vector<std::string> steps;
  Flags<CheckEvent> events;
  std::chrono::milliseconds timeout{};
  bool is_trusted = true;
};

enum class JudgeProvider : uint8_t { kNone, kJev, kOpenAi, kProgram };
template <>
inline constexpr std::string_view kNames<JudgeProvider>[] = {"none", "jev", "openai", "program"};

struct JudgeSetting {
  JudgeProvider provider = JudgeProvider::kNone;
  std::string url;
  std::string model;
  std::string key_variable;
  std::string run;
  std::string folder;  // in which `run` runs
  double low = 0;
  double high = 1;
  std::chrono::milliseconds timeout{};
};

}  // namespace guard
