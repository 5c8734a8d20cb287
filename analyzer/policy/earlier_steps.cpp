#include "policy/earlier_steps.h"

#include "base/paths.h"
#include "base/strings.h"
#include "match/arguments.h"
#include "match/path_patterns.h"
#include "policy/rebuildable.h"

namespace guard {
namespace {

std::string_view git_operand(const Invocation& invocation, size_t at) {
  const std::vector<Operand>& operands = invocation.arguments.operands;
  return invocation.program == "git" && at < operands.size() ? invocation.argv[operands[at].index].view() : "";
}

bool overlaps(const Effect& effect, const std::string& path) {
  return may_cover(effect.resolved, path, effect.is_glob) || is_at_or_under(effect.resolved, path);
}

}  // namespace

std::string_view git_subcommand(const Invocation& invocation) { return git_operand(invocation, 0); }

bool may_be_anywhere(const Effect& effect) { return !effect.path.starts_with('/') || may_lead_anywhere(effect.path); }

bool EarlierSteps::run_git(std::string_view subcommands) const {
  const auto first = analysis_.invocations.begin();
  return std::any_of(first, first + invocation_,
                     [&](const Invocation& each) { return has_part(subcommands, ' ', git_subcommand(each)); });
}

bool EarlierSteps::may_change_ignore_rules() const {
  const auto brings_other_files = [](const Invocation& step) {
    const bool names_commit =
        !is_one_of(git_operand(step, 1), {"", ".", "HEAD"}) && !step.arguments.operands[1].follows_dashes;
    return is_one_of(git_subcommand(step), {"checkout", "reset"})
               ? names_commit
               : has_part("switch stash pull merge rebase revert cherry-pick apply am config", ' ',
                          git_subcommand(step));
  };
  const auto changes_rules = [&](const Effect& effect) {
    return effect.invocation < invocation_ &&
           is_one_of(base_name(effect.resolved), {".gitignore", "exclude", "ignore"});
  };
  const auto first = analysis_.invocations.begin();
  return std::any_of(first, first + invocation_, brings_other_files) ||
         std::any_of(analysis_.effects.begin(), analysis_.effects.end(), changes_rules);
}

std::string_view EarlierSteps::arrival_in(const std::string& path, bool only_tracked) const {
  for (int at = 0; at < invocation_; ++at) {
    const Invocation& step = analysis_.invocations[at];
    if (git_subcommand(step) == "stash" && is_one_of(git_operand(step, 1), {"pop", "branch"})) {
      return "this command line first pops a stash";
    }
    if (git_subcommand(step) == "add" && has_option(step.arguments, "-f|--force")) {
      return "this command line first adds ignored files";
    }
  }
  for (const Effect& effect : analysis_.effects) {
    if (effect.place != Place::kLocal) continue;
    // In a loop, a later move comes first too.
    if (!effect.brought_from.empty() && (may_be_anywhere(effect) || overlaps(effect, path))) {
      return "this command line first moves or links something there";
    }
    if (writes_into(effect, path, only_tracked)) return "this command line first writes a file there";
  }
  return "";
}

bool EarlierSteps::writes_into(const Effect& effect, const std::string& path, bool only_tracked) const {
  const bool writes = effect.kind == EffectKind::kOverwrite || effect.kind == EffectKind::kModify;
  if (!writes || effect.invocation >= invocation_ || !overlaps(effect, path)) return false;
  if (effect.is_glob || has_hole(effect.resolved) || effect.resolved == path) return true;
  return only_tracked ? world_.is_tracked(effect.resolved) : !is_rebuildable(effect, world_);
}

}  // namespace guard
