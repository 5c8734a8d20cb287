#include "policy/recovery.h"

#include "base/paths.h"
#include "base/strings.h"
#include "match/arguments.h"
#include "match/path_patterns.h"
#include "policy/rebuildable.h"

namespace guard {
namespace {

constexpr size_t kMaxGlobMatches = 2000;
constexpr size_t kMaxGitConfigBytes = size_t{1} << 20;
constexpr std::string_view kElsewhere = "it happens on another machine, where nothing is saved";

bool has_unknown_part(std::string_view path) { return !path.starts_with('/') || may_lead_anywhere(path); }

class Assessor {
 public:
  Assessor(const Analysis& analysis, const World& world) : analysis_(analysis), world_(world) {}

  Recoverability assess(const Finding& finding) && {
    if (finding.context.place != Place::kLocal) return {std::string(kElsewhere)};
    if (finding.rule.recovery == Recovery::kSnapshot && finding.invocation != kNone) {
      add_work_trees(analysis_.invocations[finding.invocation]);
    } else if (finding.rule.recovery != Recovery::kReflog) {
      if (finding.effects.empty()) obstruct("nothing keeps a copy of what it destroys");
      for (const int index : finding.effects) add_effect(analysis_.effects[index]);
    }
    return std::move(result_);
  }

 private:
  void obstruct(std::string_view why) {
    if (result_.obstacle.empty()) result_.obstacle = why;
  }

  // The snapshot is taken before the line runs, so it lacks what the line itself brings in.
  void check_arrivals(const std::string& folder) {
    for (const Effect& effect : analysis_.effects) {
      if (effect.brought_from.empty() || effect.place != Place::kLocal) continue;
      if (has_unknown_part(effect.path) || may_cover(effect.resolved, folder, effect.is_glob) ||
          is_at_or_under(effect.resolved, folder)) {
        obstruct("this command line first moves or links something there");
      }
    }
  }

  // One place in the text runs in several folders after a `cd` that may fail, or in a loop.
  void add_work_trees(const Invocation& first) {
    const Span place = analysis_.in_original(first.span);
    for (const Invocation& invocation : analysis_.invocations) {
      if (invocation.program == first.program && analysis_.in_original(invocation.span) == place) {
        add_work_tree(invocation);
      }
    }
    if (result_.at_risk.empty()) obstruct("it does not run in a git work tree");
  }

  void add_work_tree(const Invocation& invocation) {
    if (invocation.context.place != Place::kLocal) return obstruct(kElsewhere);
    const std::string cwd = world_.resolve(invocation.context.cwd).value_or("");
    if (has_hole(invocation.context.cwd) || world_.kind(cwd) != FileKind::kDirectory) {
      return obstruct("the folder that it runs in is not known, or not there yet");
    }
    AtRisk risk{.work_tree = world_.nearest_with(cwd, ".git")};
    if (risk.work_tree.empty()) return;
    check_arrivals(risk.work_tree);
    if (invocation.program == "git") {
      read_git_command(invocation, cwd, risk);
    } else {
      risk.takes_changes = true;
      risk.untracked_below = risk.work_tree;
    }
    result_.at_risk.push_back(std::move(risk));
  }

  void read_git_command(const Invocation& invocation, const std::string& cwd, AtRisk& risk) {
    const Arguments& arguments = invocation.arguments;
    if (has_option(arguments, "--git-dir|--work-tree", true) || redirects_git()) {
      obstruct("it points git at another repository or work tree");
    }
    if (arguments.operands.empty() || invocation.argv[arguments.operands.front().index].view() != "clean") {
      risk.takes_changes = true;
      if (enters_submodules(invocation, risk.work_tree)) obstruct("it also discards work in submodules");
      return;
    }
    risk.untracked_below = arguments.operands.size() > 1 ? risk.work_tree : cwd;
    risk.takes_repositories = std::count_if(arguments.options.begin(), arguments.options.end(), [](auto& option) {
                                return !option.is_global && is_named(option, "--force");
                              }) > 1;
    // `-e '!pattern'` takes an ignore rule back.
    const bool unignores = std::any_of(arguments.options.begin(), arguments.options.end(), [](auto& option) {
      return is_named(option, "--exclude") && option.value && option.value->view().starts_with('!');
    });
    if (unignores || has_option(arguments, "-x|-X")) obstruct("it deletes ignored files, which no snapshot saves");
  }

  [[nodiscard]] bool is_mentioned(std::string_view word) const {
    return std::any_of(analysis_.sources.begin(), analysis_.sources.end(),
                       [word](const Source& source) { return contains(source.text.view(), word); });
  }

  [[nodiscard]] bool redirects_git() const {
    return any_part("GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE", ' ',
                    [&](std::string_view name) { return world_.variable(name) || is_mentioned(name); });
  }

  [[nodiscard]] bool enters_submodules(const Invocation& invocation, const std::string& work_tree) const {
    if (world_.kind(work_tree + "/.gitmodules") == FileKind::kMissing) return false;
    const auto recurses = [&](const std::string& config) {
      return contains(world_.read(config, kMaxGitConfigBytes).value_or(""), "recurse = true");
    };
    const std::string home = world_.variable("HOME").value_or("");
    return std::any_of(invocation.argv.begin(), invocation.argv.end(),
                       [](const Word& word) { return contains(word.view(), "recurse"); }) ||
           recurses(world_.git_directory(work_tree) + "/config") || recurses(home + "/.gitconfig") ||
           recurses(home + "/.config/git/config");
  }

  void add_effect(const Effect& effect) {
    if (effect.place != Place::kLocal) return obstruct(kElsewhere);
    if (effect.kind == EffectKind::kPermissions) return obstruct("no snapshot saves owners and permissions");
    if (has_unknown_part(effect.path)) return obstruct("a part of the path is not known");
    if (effect.classes.has_any({PathClass::kProtected, PathClass::kGuard})) obstruct("the path is protected");
    if (effect.loss == Loss::kVital) obstruct("it takes a whole project, repository or system folder");

    // Of what a search or `**` picks out, only the folder that it starts from is known.
    std::string_view pattern = effect.resolved;
    const size_t vague = std::min(find_hole(pattern), effect.is_glob ? pattern.find("**") : std::string_view::npos);
    if (vague != std::string_view::npos) pattern = pattern.substr(0, pattern.rfind('/', vague));
    if (effect.is_glob && contains(pattern, '(')) pattern = pattern.substr(0, pattern.rfind('/', pattern.find('(')));
    check_arrivals(
        std::string(effect.is_glob ? parent_path(pattern.substr(0, pattern.find_first_of("*?["))) : pattern));

    const bool follows_last = effect.reach > Reach::kTree || effect.path.ends_with('/') || pattern != effect.resolved;
    const std::vector<std::string> paths = matches_of(pattern, effect.is_glob);
    if (paths.empty() && !effect.classes.has_any({PathClass::kInProject, PathClass::kProject})) {
      obstruct("the path is outside the project");
    }
    if (paths.size() > kMaxGlobMatches) return obstruct("the pattern matches too many files");
    for (const std::string& path : paths) add_path(world_.resolve(path, follows_last).value_or(path));
  }

  // The paths that are on disk now.
  [[nodiscard]] std::vector<std::string> matches_of(std::string_view pattern, bool is_glob) const {
    std::vector<std::string> paths = {"/"};
    for (const std::string_view part : split(pattern, "/")) {
      std::vector<std::string> deeper;
      for (const std::string& folder : paths) {
        const bool is_pattern = is_glob && has_wildcard(part);
        for (const std::string& name : is_pattern ? world_.list(folder) : std::vector{std::string(part)}) {
          std::string path = join_path(folder, name);
          if (may_be_name(part, name, is_pattern) &&
              (world_.kind(path) != FileKind::kMissing || world_.link_target(path))) {
            deeper.push_back(std::move(path));
          }
        }
        if (deeper.size() > kMaxGlobMatches) return deeper;
      }
      paths = std::move(deeper);
    }
    return paths;
  }

  void add_path(const std::string& path) {
    if (is_build_output_at(path, world_)) return;
    const std::string work_tree = world_.nearest_with(world_.link_target(path) ? parent_path(path) : path, ".git");
    if (work_tree.empty()) return obstruct(path + " is not in a git work tree");
    if (is_at_or_under(path, join_path(work_tree, ".git"))) return obstruct(path + " is git's own data");
    if (path == work_tree) obstruct(path + " holds a repository, which no snapshot saves");
    if (result_.at_risk.empty() || result_.at_risk.back().work_tree != work_tree)
      result_.at_risk.push_back({work_tree});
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

bool is_build_output_at(const std::string& path, const World& world) {
  return is_rebuildable({.path = path, .resolved = path, .classes = {PathClass::kInProject}}, world);
}

}  // namespace guard
