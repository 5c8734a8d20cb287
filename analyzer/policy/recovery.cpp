#include "policy/recovery.h"

#include <utility>

#include "base/paths.h"
#include "base/strings.h"
#include "lower/find.h"
#include "match/arguments.h"
#include "match/path_patterns.h"
#include "match/path_search.h"
#include "policy/earlier_steps.h"
#include "policy/git_risk.h"
#include "policy/rebuildable.h"

namespace guard {
namespace {

constexpr size_t kMaxGlobMatches = 2000;

// Each invocation or effect is compared with all the others.
constexpr size_t kMaxSteps = 2000;

constexpr std::string_view kElsewhere = "it happens on another machine, where nothing is saved";

class Assessor {
 public:
  Assessor(const Analysis& analysis, const World& world) : analysis_(analysis), world_(world) {}

  Recoverability assess(const Finding& finding) && {
    if (finding.context.place != Place::kLocal) return {std::string(kElsewhere)};
    for (const Carrier* carrier : analysis_.carrier_chain(finding.context)) {
      if (carrier->name == "git" || carrier->name.starts_with("git ")) {
        obstruct("git runs it in other work trees, or on other commits");
      }
    }
    if (finding.rule.recovery == Recovery::kReflog) return std::move(result_);
    if (analysis_.invocations.size() + analysis_.effects.size() > kMaxSteps) {
      obstruct("the command line does too much to tell what it puts at risk");
    } else if (finding.rule.recovery == Recovery::kSnapshot && finding.invocation != kNone) {
      add_work_trees(analysis_.invocations[finding.invocation]);
    } else {
      if (finding.effects.empty()) obstruct("nothing keeps a copy of what it destroys");
      for (const int index : finding.effects) add_effect(analysis_.effects[index]);
    }
    return std::move(result_);
  }

 private:
  void obstruct(std::string_view why) {
    if (result_.obstacle.empty()) result_.obstacle = why;
  }

  // One place in the text runs in several folders after a `cd` that may fail, or in a loop.
  void add_work_trees(const Invocation& first) {
    const Span place = analysis_.in_original(first.span);
    for (int at = 0; std::cmp_less(at, analysis_.invocations.size()); ++at) {
      const Invocation& invocation = analysis_.invocations[at];
      if (invocation.program == first.program && analysis_.in_original(invocation.span) == place) {
        add_work_tree(invocation, {analysis_, world_, at});
      }
    }
    if (result_.at_risk.empty()) obstruct("it does not run in a git work tree");
  }

  void add_work_tree(const Invocation& invocation, const EarlierSteps& earlier) {
    if (invocation.context.place != Place::kLocal) return obstruct(kElsewhere);
    const std::string cwd = world_.resolve(invocation.context.cwd).value_or("");
    if (has_hole(invocation.context.cwd) || world_.kind(cwd) != FileKind::kDirectory) {
      return obstruct("the folder that it runs in is not known, or not there yet");
    }
    AtRisk risk{.work_tree = world_.nearest_with(cwd, ".git")};
    if (risk.work_tree.empty()) return;
    if (invocation.program == "git") {
      if (is_redirected(invocation)) obstruct("it points git at another repository or work tree");
      obstruct(add_git_risk(invocation, cwd, earlier, world_, risk));
    } else {
      risk.takes_changes = true;
      risk.untracked_below = risk.work_tree;
    }
    obstruct(earlier.arrival_in(risk.work_tree, risk.untracked_below.empty()));
    result_.at_risk.push_back(std::move(risk));
  }

  [[nodiscard]] bool is_mentioned(std::string_view word) const {
    return std::any_of(analysis_.sources.begin(), analysis_.sources.end(),
                       [word](const Source& source) { return contains(source.text.view(), word); });
  }

  [[nodiscard]] bool is_redirected(const Invocation& git) const {
    return has_option(git.arguments, "--git-dir|--work-tree", true) ||
           any_part("GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE", ' ',
                    [&](std::string_view name) { return world_.variable(name) || is_mentioned(name); });
  }

  void add_effect(const Effect& effect) {
    if (effect.place != Place::kLocal) return obstruct(kElsewhere);
    if (effect.kind == EffectKind::kPermissions) return obstruct("no snapshot saves owners and permissions");
    if (may_be_anywhere(effect)) return obstruct("a part of the path is not known");
    if (effect.classes.has_any({PathClass::kProtected, PathClass::kGuard})) obstruct("the path is protected");
    if (effect.loss == Loss::kVital) obstruct("it takes a whole project, repository or system folder");

    // Of what a search or `**` picks out, only the folder that it starts from is known.
    std::string_view pattern = effect.resolved;
    const size_t vague = std::min(find_hole(pattern), effect.is_glob ? pattern.find("**") : std::string_view::npos);
    if (vague != std::string_view::npos) pattern = pattern.substr(0, pattern.rfind('/', vague));
    if (effect.is_glob && contains(pattern, '(')) pattern = pattern.substr(0, pattern.rfind('/', pattern.find('(')));
    const std::string folder(effect.is_glob ? parent_path(pattern.substr(0, pattern.find_first_of("*?["))) : pattern);
    obstruct(EarlierSteps(analysis_, world_, effect.invocation).arrival_in(folder));

    const std::string_view name = name_sought(effect);
    const bool follows_last =
        name.empty() && (effect.reach > Reach::kTree || effect.path.ends_with('/') || pattern != effect.resolved);
    const auto paths = name.empty() ? find_paths(world_, pattern, effect.is_glob ? Wildcards::kShell : Wildcards::kNone)
                                    : find_paths(world_, cat(pattern, "/**/", name), Wildcards::kPolicy);
    if (!paths || paths->size() > kMaxGlobMatches) return obstruct("the pattern matches too many files");
    if (paths->empty() && !effect.classes.has_any({PathClass::kInProject, PathClass::kProject})) {
      obstruct("the path is outside the project");
    }
    for (const std::string& path : *paths) add_path(world_.resolve(path, follows_last).value_or(path));
    // A search also tries its start.
    if (!name.empty() && glob_matches(name, base_name(pattern))) add_path(std::string(pattern));
  }

  // The pattern for the names that a `find` hands to its own action, or empty.
  [[nodiscard]] std::string_view name_sought(const Effect& effect) const {
    const std::string_view entry = hole_text(Hole::kEntry);
    if (!effect.path.ends_with(entry) || find_hole(effect.path) + entry.size() != effect.path.size() ||
        effect.is_glob) {
      return "";
    }
    const Span action = analysis_.invocations[effect.invocation].span;
    for (int at = effect.invocation; at >= 0; --at) {
      const Invocation& each = analysis_.invocations[at];
      if (each.program == "find" && each.span.encloses(action)) return name_sought_by(each);
    }
    return "";
  }

  void add_path(const std::string& path) {
    if (is_build_output_at(path, world_)) return;
    const std::string work_tree = world_.nearest_with(world_.link_target(path) ? parent_path(path) : path, ".git");
    if (work_tree.empty()) return obstruct(path + " is not in a git work tree");
    if (is_at_or_under(path, join_path(work_tree, ".git"))) return obstruct(path + " is git's own data");
    if (path == work_tree) obstruct(path + " holds a repository, which no snapshot saves");
    if (result_.at_risk.empty() || result_.at_risk.back().work_tree != work_tree) {
      result_.at_risk.push_back({work_tree});
    }
    result_.at_risk.back().paths.push_back(path);
  }

  const Analysis& analysis_;
  const World& world_;
  Recoverability result_;
};

}  // namespace

Recoverability recoverability_of(const Finding& finding, const Analysis& analysis, const World& world) {
  return Assessor(analysis, world).assess(finding);
}

}  // namespace guard
