#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lower/lowering.h"
#include "model/remembering_world.h"

namespace guard {

// Parses, lowers and matches one command or file. It sees the machine only through the World, and never throws
// for its input: a limit or an internal error becomes a finding.
class Analyzer {
 public:
  // `input` becomes source 0. `path` names it, when it is a file.
  Analyzer(const Catalog& catalog, const World& world, const Settings& settings, std::string_view input,
           std::string_view cwd, std::string path = {});

  // The whole input, ready to parse.
  [[nodiscard]] Text input() const;

  // Each of these takes text whose spans point into the input. An empty cwd in a context means the analysis's own.
  void run_code(Language language, Text code, Context context = {}, const std::vector<Assignment>& variables = {});
  void run_command(std::vector<Word> argv, Context context = {});

  // What an agent's own file tool does to a path.
  void change_file(std::string_view path, EffectKind kind, std::optional<std::string> content);

  Analysis finish() &&;

 private:
  void guarded(const std::function<void()>& step);

  Analysis analysis_;
  RememberingWorld world_;
  PathJudge paths_;
  Lowering lowering_;
  StartingEnvironment environment_;
};

Analysis analyze_command(const Catalog& catalog, const World& world, const Settings& settings, std::string_view command,
                         std::string_view cwd, Language language = Language::kBash);

}  // namespace guard
