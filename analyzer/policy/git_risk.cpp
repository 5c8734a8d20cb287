#include "policy/git_risk.h"

#include "base/strings.h"
#include "match/arguments.h"

namespace guard {
namespace {

// Lists of git's subcommands are separated by spaces.
constexpr std::string_view kMoveRefs = "fetch pull remote branch tag update-ref";
constexpr std::string_view kMoveHead = "checkout switch reset merge rebase";
constexpr std::string_view kUntrackFiles = "reset restore rm read-tree update-index";

void add_revisions(const Invocation& git, const EarlierSteps& earlier, AtRisk& risk) {
  const bool moves_refs = earlier.run_git(kMoveRefs);
  const bool moves_head = earlier.run_git(kMoveHead);
  const auto add = [&](std::string_view word) {
    if (word == "HEAD" || word == ".") return;
    const bool starts_at_head = word == "-" || word.starts_with("HEAD") || contains(word, '@');
    risk.has_unknown_revision |= has_hole(word) || moves_refs || (starts_at_head && moves_head);
    risk.revisions.emplace_back(word == "-" ? "@{-1}" : word);
  };
  for (const Option& option : git.arguments.options) {
    if (is_named(option, "--source") && option.value) add(option.value->view());
  }
  if (!has_part("reset checkout switch read-tree", ' ', git_subcommand(git))) return;
  for (const Operand& operand : std::span(git.arguments.operands).subspan(1)) {
    if (!operand.follows_dashes) add(git.argv[operand.index].view());
  }
}

bool enters_submodules(const Invocation& git, const std::string& work_tree, const World& world) {
  const auto recurses = [](const Word& word) {
    return contains(word.view(), "recurse") && !word.view().starts_with("--no-");
  };
  return std::any_of(git.argv.begin(), git.argv.end(), recurses) &&
         world.kind(work_tree + "/.gitmodules") != FileKind::kMissing;
}

bool is_forced_twice(const Arguments& clean) {
  return std::count_if(clean.options.begin(), clean.options.end(),
                       [](auto& option) { return !option.is_global && is_named(option, "--force"); }) > 1;
}

bool takes_ignored_files(const Arguments& clean) {
  // `-e '!pattern'` takes an ignore rule back.
  const auto unignores = [](const Option& option) {
    return is_named(option, "--exclude") && option.value && option.value->view().starts_with('!');
  };
  return has_option(clean, "-x|-X") || std::any_of(clean.options.begin(), clean.options.end(), unignores);
}

}  // namespace

std::string_view add_git_risk(const Invocation& git, const std::string& cwd, const EarlierSteps& earlier,
                              const World& world, AtRisk& risk) {
  if (git_subcommand(git) == "clean") {
    risk.takes_changes = earlier.run_git(kUntrackFiles);
    risk.untracked_below = git.arguments.operands.size() > 1 ? risk.work_tree : cwd;
    // Its settings and its environment say where more ignore rules lie.
    risk.may_take_ignored = earlier.may_change_ignore_rules() || !git.environment.empty() ||
                            has_option(git.arguments, "-c|--config-env", true);
    risk.takes_repositories = is_forced_twice(git.arguments);
    return takes_ignored_files(git.arguments) ? "it deletes ignored files, which no snapshot saves" : "";
  }
  risk.takes_changes = true;
  if (earlier.run_git("add stage")) risk.untracked_below = risk.work_tree;
  add_revisions(git, earlier, risk);
  return enters_submodules(git, risk.work_tree, world) ? "it also discards work in submodules" : "";
}

}  // namespace guard
