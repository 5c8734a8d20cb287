pack: core.git
title: Discarding work and history in git
rules:
  - name: reset-hard
    severity: critical
    verdict: revise
    recovery: snapshot
    local: true
    reason: git reset --hard throws away every uncommitted change.
    alternative: git stash
    advice: Then git reset --keep COMMIT moves the branch, and stops rather than lose anything.
    match:
      - {program: git, subcommand: reset, options: --hard}
      - {program: git, subcommand: read-tree, options: [--reset, -u]}
    examples:
      match: [git reset --hard, git -C sub reset HEAD~1 --har, git read-tree --reset -u HEAD,
              "git -c alias.undo='reset --hard' undo"]
      pass: [git reset --soft HEAD~1, git reset -- --hard, git reset --hard --help, git log --grep 'reset --hard']
  - name: reset-merge
    severity: high
    recovery: snapshot
    local: true
    reason: git reset --merge throws away staged changes.
    alternative: git merge --abort
    advice: Outside a merge, git stash first.
    match: {program: git, subcommand: reset, options: --merge}
    examples: {match: [git reset --merge, git reset --merge HEAD~1], pass: [git reset --keep HEAD~1]}
  - name: checkout-discard
    severity: high
    recovery: snapshot
    local: true
    reason: Checking out paths overwrites their uncommitted changes.
    alternative: git stash push -- PATH
    advice: To read another version, use git show COMMIT:PATH.
    match:
      - program: git
        subcommand: checkout
        without: [--ours, --theirs, --patch, -b, -B, --orphan]
        any:
          - after_dashes: true
          - min_operands: 2
          - options: --pathspec-from-file
          # No ref can have such a name.
          - operand: ".|..|../*|.[!.]*|*/.[!.]*|:/*|*/|*[*?]*|:(*"
          - {path: [existing, "!git-ref"]}
          - operand: ["*.c|*.h|*.cc|*.cpp|*.hpp|*.py|*.rb|*.go|*.rs|*.java|*.kt|*.cs|*.php|*.swift|*.sh|*.sql",
                      "*.js|*.jsx|*.ts|*.tsx|*.vue|*.css|*.html|*.json|*.yml|*.yaml|*.toml|*.lock|*.xml|*.md|*.txt",
                      "*.mjs|*.cjs|*.scss|*.svelte|*.astro|*.mdx|*.snap|*.prisma|*.graphql|*.proto|*.tf|*.gradle",
                      "*.ex|*.exs|*.scala|*.lua|*.ipynb|*.csv|*.svg|*.png|*.ini|*.cfg|*.conf|*.properties|*.csproj",
                      "*.dart|*go.mod|*go.sum|*Makefile|*Dockerfile|*Gemfile|LICENSE"]
            path: "!git-ref"
      - {program: git, subcommand: checkout-index, options: --force, without: --prefix}
    examples:
      match: [git checkout -- src/a.c, git checkout ., git checkout HEAD lib/cart.py, git checkout src/a.c,
              "git checkout :/", git checkout-index -fa, git checkout .gitignore, git checkout $(git ls-files -m)]
      pass: [git checkout main, git checkout -b topic origin/topic, git checkout --theirs a.lock, git checkout v1.2.3,
             git checkout --track origin/topic, git checkout -, git checkout main --]
  - name: checkout-force
    severity: high
    recovery: snapshot
    local: true
    reason: A forced switch throws away uncommitted changes.
    alternative: git stash
    advice: Then switch without forcing.
    match:
      - {program: git, subcommand: checkout, options: --force, not: {after_dashes: true}}
      - {program: git, subcommand: switch, options: --force|--discard-changes}
    examples:
      match: [git checkout -f release, git switch --discard-changes main, git switch -f main]
      pass: [git switch main, git switch -c fix]
  - name: restore-discard
    severity: high
    recovery: snapshot
    local: true
    reason: git restore overwrites uncommitted changes in the work tree.
    alternative: git stash push -- PATH
    advice: To unstage only, use git restore --staged.
    match:
      program: git
      subcommand: restore
      without: [--ours, --theirs, --patch]
      any: [{without: --staged}, {options: --worktree}]
      not: {max_operands: 0, without: --pathspec-from-file}
    examples:
      match: [git restore src/a.c, git restore -SW ., git restore --source HEAD~2 -- a.rb]
      pass: [git restore --staged src/a.c, git restore -S ., git restore --theirs a.lock]
  - name: clean-force
    severity: high
    recovery: snapshot
    local: true
    reason: git clean deletes untracked files, which git cannot bring back.
    alternative: git clean -nd
    advice: That lists them. git stash -u puts them aside instead.
    match:
      program: git
      subcommand: clean
      without: --interactive
      any: [{options: --force}, {argument: "clean.require[Ff]orce=*"}]
    examples:
      match: [git clean -f, git clean -xdf, git clean -fd -- . -n, git -c clean.requireForce=false clean -d]
      pass: [git clean -n, git clean -fdn, git clean -d]
  - name: rm-force
    severity: medium
    recovery: snapshot
    local: true
    reason: git rm --force deletes files along with their uncommitted changes.
    alternative: git rm -r PATH
    advice: Without --force, git refuses only where something would be lost.
    match: {program: git, subcommand: rm, options: [--force, -r], without: --cached}
    examples: {match: [git rm -rf src], pass: [git rm -r src, git rm -rf --cached ., git rm -f a.txt]}
  - name: force-push
    severity: high
    reason: A force push replaces the remote's history, including commits that others pushed.
    alternative: git push --force-with-lease
    match:
      - {program: git, subcommand: push, options: --force|--mirror}
      - {program: git, subcommand: push, operand: "+*"}
    examples:
      match: [git push --force, git push -uf origin main, git push upstream +trunk, git push --mirr backup]
      pass: [git push, git push --force-with-lease, git push --force --dry-run, "git push origin HEAD:c++-port",
             git push --force --no-force]
  - name: push-delete
    severity: high
    reason: This deletes a branch or tag on the remote, for everyone.
    alternative: git ls-remote origin
    advice: Leave deleting it to the user, or to the merge of its pull request.
    match:
      - {program: git, subcommand: push, options: --delete|--prune}
      - {program: git, subcommand: push, operand: ":?*"}
    examples:
      match: ["git push origin :staging", git push -qd origin staging, git push origin --dele v1.4.0]
      pass: ["git push origin main:staging", "git push origin :"]
  - name: branch-delete
    severity: high
    recovery: reflog
    local: true
    reason: Deleting a branch drops its name and its reflog.
    alternative: git branch -m NAME archive/NAME
    match: {program: git, subcommand: branch, options: --delete, without: [--force, -D, --remotes], min_operands: 1}
    examples:
      match: [git branch -d topic, git branch --delete topic]
      pass: [git branch topic, git branch -dr origin/gone, git branch --merged main]
  - name: branch-force-delete
    severity: high
    recovery: reflog
    local: true
    reason: Deleting or overwriting a branch by force can leave its commits unreachable.
    alternative: git branch -m NAME archive/NAME
    match: {program: git, subcommand: branch, options: -D|--force|-M|-C, without: [--remotes, --list], min_operands: 1}
    examples:
      match: [git branch -D topic, git branch --delete --force topic, git branch -f main HEAD~3, git branch -M a b]
      pass: [git branch -m a b, git -C sub branch, "git branch --format='%(refname)'"]
  - name: branch-reset
    severity: medium
    recovery: reflog
    local: true
    reason: If the branch exists, this moves it and leaves its commits to the reflog.
    alternative: git switch -c NAME
    match:
      - {program: git, subcommand: checkout, options: -B}
      - {program: git, subcommand: switch, options: -C}
    examples: {match: [git checkout -B topic, git switch -C topic], pass: [git checkout -b topic]}
  - name: ref-delete
    severity: high
    recovery: reflog
    local: true
    reason: Deleting a ref directly skips git's check that its commits are merged.
    alternative: git show-ref
    match:
      program: git
      subcommand: update-ref
      any: [{options: -d}, {options: --stdin, any: [{input: "*delete *"}, {piped_from: git}]}]
    examples:
      match: [git update-ref -d refs/heads/topic,
              "git for-each-ref --format='delete %(refname)' | git update-ref --stdin"]
      pass: [git update-ref refs/heads/topic HEAD]
  - name: stash-drop
    severity: medium
    local: true
    reason: A dropped stash can be had back only by its hash, until git collects it.
    alternative: git stash show -p
    match: {program: git, subcommand: stash drop}
    examples: {match: [git stash drop, "git stash drop 'stash@{1}'"], pass: [git stash pop, git stash -m drop]}
  - name: stash-clear
    severity: critical
    local: true
    reason: git stash clear deletes every stash.
    alternative: git stash list
    advice: Then drop the ones that you made, one at a time.
    match: {program: git, subcommand: stash clear}
    examples: {match: [git stash clear], pass: [git stash list, git stash push -m clear]}
  - name: worktree-remove-force
    severity: high
    local: true
    reason: This deletes a work tree along with its uncommitted changes.
    alternative: git worktree remove PATH
    advice: Without --force, git refuses only where something would be lost.
    match: {program: git, subcommand: worktree remove, options: --force, path: "!temp"}
    examples:
      match: [git worktree remove --force ../fix, git worktree remove -ff wt]
      pass: [git worktree remove ../fix, git worktree add -f ../fix, git worktree remove --force /tmp/review-12]
  - name: submodule-deinit-force
    severity: high
    local: true
    reason: This deletes a submodule's work tree along with its uncommitted changes.
    alternative: git submodule deinit PATH
    match: {program: git, subcommand: submodule deinit, options: --force}
    examples: {match: [git submodule deinit -f --all], pass: [git submodule deinit lib]}
  - name: reflog-expire
    severity: high
    local: true
    reason: The reflog is the way back to commits that a reset or a rebase left behind.
    alternative: git reflog
    match:
      - {program: git, subcommand: reflog expire, options: "--expire|--expire-unreachable=!never|false"}
      - {program: git, subcommand: reflog delete|drop}
      - {program: git, subcommand: [gc, reflog expire], argument: "gc.reflog[Ee]xpire*=now|gc.reflog[Ee]xpire*=0"}
    examples:
      match: [git reflog expire --expire=now --all, "git reflog delete 'HEAD@{1}'"]
      pass: [git reflog, git reflog expire --dry-run --expire=now --all, git reflog -n 5]
  - name: gc-prune
    severity: high
    local: true
    reason: Pruning now deletes unreachable commits and dropped stashes for good.
    alternative: git gc
    match:
      - {program: git, subcommand: gc, options: "--prune=now|all|0*|*second*|*minute*"}
      - {program: git, subcommand: gc, argument: "gc.prune[Ee]xpire=now"}
      - {program: git, subcommand: prune}
    examples: {match: [git gc --prune=now, git prune], pass: [git gc, git prune -n, git remote prune origin]}
  - name: history-rewrite
    severity: high
    local: true
    reason: This rewrites every commit that it touches, across the repository.
    alternative: git clone --mirror . /tmp/rewrite.git
    advice: Try the rewrite in that copy, and let the user decide.
    match:
      - {program: git, subcommand: [filter-branch|filter-repo, lfs migrate import|export], without: --no-rewrite}
      - {program: [git-filter-repo, bfg], without: --dry-run|--analyze|--version}
    examples:
      match: ["git filter-branch --tree-filter 'rm x' HEAD", git filter-repo --path secrets --invert-paths]
      pass: [git filter-repo --analyze, git rebase --abort]
  - name: delete-repository
    severity: critical
    local: true
    reason: The .git folder holds all history, branches and stashes that are not pushed.
    alternative: git status
    advice: To start afresh, clone into another folder.
    match: {effect: {kind: delete, loss: vital, class: repository}}
    examples: {match: [rm -rf .git, rm -rf .git/*, rm -rf .*, rm -rf ../other/.git], pass: [rm -f .git/index.lock]}
  - name: destroy-git-data
    severity: critical
    local: true
    reason: Deleting or overwriting objects, refs or logs under .git corrupts the repository.
    alternative: git fsck
    advice: Change refs with git's own commands.
    match: {effect: {kind: [delete, overwrite, move], class: git-data}}
    examples:
      match: [rm -rf .git/objects, rm .git/refs/heads/main, echo x > .git/HEAD, find .git/objects -empty -delete]
      pass: [rm -f .git/index.lock, rm .git/refs/heads/main.lock, cat .git/HEAD, ln -s ../a .git/refs,
             rm .git/hooks/pre-commit]
