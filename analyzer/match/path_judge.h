#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "match/guard_files.h"
#include "model/effect.h"
#include "model/settings.h"
#include "model/world.h"

namespace guard {

// The one path judgment: what a path is, and how much an effect on it would lose.
class PathJudge {
 public:
  PathJudge(const World& world, const Settings& settings, std::string cwd)
      : world_(world), settings_(settings), cwd_(std::move(cwd)) {}

  // Fills in the effect's judgment. Effects come in the order in which they happen, since a move or a link
  // takes the proof away from later deletes.
  void judge(Effect& effect, const Context& context);

  // The classes of an operand. Those that cost a look at the disk are worked out only if `wanted`.
  Flags<PathClass> classify(const Word& word, const Context& context, Flags<PathClass> wanted = {});

  // Whether a resolved path lies in the project or under a temp root.
  bool is_in_project_or_temp(std::string_view path);

 private:
  struct Places {
    std::string home;
    std::string project;  // the repository around the cwd, or else that folder; never a home, system or temp folder
    std::vector<std::string> temp_roots;
  };

  const Places& places();
  void assess(Effect& effect, const Context& context);
  void add_local_classes(Effect& effect, std::string_view folder, bool folder_is_glob);
  bool changes_guard(const Effect& effect, const Context& context);
  bool touches(const Effect& effect, const std::vector<std::string>& patterns) const;
  std::string_view why_unproved(const Effect& effect, const Context& context, std::string_view root);
  bool glob_meets_link(std::string_view path, int depth) const;
  bool was_filled(const Effect& effect) const;
  bool names_git_ref(std::string_view name, const Context& context) const;

  const World& world_;
  const Settings& settings_;
  std::string cwd_;
  std::optional<Places> places_;
  std::optional<GuardFiles> guard_files_;
  std::set<std::string, std::less<>> filled_;  // where something from outside temp was moved or linked to
};

}  // namespace guard
