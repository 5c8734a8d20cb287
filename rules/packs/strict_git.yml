pack: strict_git
title: Stricter git, for teams that never rewrite history
enabled: false
rules:
  - name: push-force-any
    severity: high
    reason: Any force push, even with a lease, rewrites history that others may have.
    alternative: git pull --no-rebase
    advice: Merge, then push without force.
    match: {program: git, subcommand: push, any: [{options: --force|--force-with-lease|--mirror}, {operand: +*}]}
    examples:
      match: [git push --force-with-lease, git push -f origin topic]
      pass: [git push origin topic, git push --force-with-lease --dry-run]
  - name: rebase
    severity: high
    reason: A rebase replaces commits with new ones.
    alternative: git merge BRANCH
    match:
      - {program: git, subcommand: rebase, without: [--abort, --continue, --skip, --quit, --show-current-patch]}
      - {program: git, subcommand: pull, options: -r|--rebase}
    examples:
      match: [git rebase main, git rebase -i HEAD~3, git pull --rebase]
      pass: [git rebase --abort, git pull --rebase=false]
  - name: commit-amend
    severity: high
    reason: Amending replaces the last commit.
    alternative: git commit
    advice: Make a new commit instead.
    match: {program: git, subcommand: commit, options: --amend}
    examples: {match: [git commit --amend --no-edit], pass: [git commit -m --amend]}
  - name: cherry-pick
    severity: high
    reason: A cherry-pick copies commits, so the same change has two identities.
    alternative: git merge BRANCH
    match: {program: git, subcommand: cherry-pick, without: [--abort, --continue, --skip, --quit]}
    examples: {match: [git cherry-pick 1a2b3c], pass: [git cherry-pick --abort, git cherry main]}
  - name: filter-branch
    severity: high
    reason: This rewrites every commit of the history.
    alternative: git revert COMMIT
    match: {program: git, subcommand: filter-branch}
    examples: {match: [git filter-branch --msg-filter cat HEAD], pass: [git revert COMMIT]}
  - name: filter-repo
    severity: high
    reason: This rewrites every commit of the history, and expires the old ones.
    alternative: git filter-repo --analyze
    match: {program: git, subcommand: filter-repo}
    examples: {match: [git filter-repo --path secrets --invert-paths], pass: [git filter-repo --analyze]}
  - name: reflog-expire
    severity: high
    reason: The reflog is the only way back to commits that no branch holds.
    alternative: git reflog show
    match: {program: git, subcommand: reflog expire|delete}
    examples: {match: [git reflog expire --expire=30.days --all], pass: [git reflog show]}
  - name: gc-aggressive
    severity: high
    reason: This repacks the repository and drops commits that nothing refers to.
    alternative: git gc --auto
    match: {program: git, subcommand: gc, options: --aggressive|--prune}
    examples: {match: [git gc --aggressive, git gc --prune=1.week.ago], pass: [git gc --auto]}
  - name: worktree-remove
    severity: high
    reason: This deletes the work tree with its ignored files.
    alternative: git worktree list
    match: {program: git, subcommand: worktree remove}
    examples: {match: [git worktree remove ../fix], pass: [git worktree list]}
  - name: submodule-deinit
    severity: high
    reason: This empties the submodule's work tree.
    alternative: git submodule status
    match: {program: git, subcommand: submodule deinit}
    examples: {match: [git submodule deinit lib], pass: [git submodule status]}
  - name: push-master
    severity: high
    reason: A direct push to the main branch skips review.
    alternative: git push origin HEAD:TOPIC
    advice: Then open a pull request.
    match:
      program: git
      subcommand: push
      min_operands: 2
      operand: main|master|+main|+master|*:main|*:master|*refs/heads/main|*refs/heads/master
    examples:
      match: [git push origin master, git push -u origin HEAD:main]
      pass: [git push origin main-fix, git push origin main:topic]
