# git's options, and the commands that it runs. A subcommand lists every long option that a rule names, and those
# that share a prefix with one, because git takes any unique prefix.
programs:
  - name: git
    aliases: hub
    distinctive: true
    global_options: true
    abbreviations: true
    options: [-C=, -c=, --git-dir=, --work-tree=, --namespace=, --config-env=, "--exec-path=?", -p --paginate,
              -P --no-pager, --bare, --no-optional-locks, --literal-pathspecs, --no-replace-objects]
    directory: -C
    dry_run: -h
    runs:
      - {code: -c, extract: '(?is)^(?:core\.(?:pager|editor|sshcommand)|sequence\.editor|diff\.external)=(.*)', also: true}
      - {handler: git-alias}
    subcommands:
      - name: init
        options: [-b --initial-branch=, --template=, --separate-git-dir=, --bare, -q --quiet]
        changes: [{new_repository: "operands[0]|=.", when: {without: --separate-git-dir}}]
      - name: clone
        options: [-b --branch=, -o --origin=, -c --config=, -j --jobs=, --depth=, --filter=, --reference=, -q --quiet]
        changes: [{new_repository: "operands[1]"}]
      - name: reset
        options: [--hard, --soft, --mixed, --merge, --keep, -q --quiet, -p --patch, --pathspec-from-file=]
      - name: checkout
        options: [-b=, -B=, --orphan=, -f --force, -p --patch, -2 --ours, -3 --theirs, -m --merge, "-t --track=?",
                  -d --detach, -q --quiet, --conflict=, --pathspec-from-file=, --overlay, --overwrite-ignore]
      - name: switch
        options: [-c --create=, -C --force-create=, --orphan=, -f --force, --discard-changes, -d --detach, -m --merge,
                  "-t --track=?", -q --quiet]
      - name: restore
        options: [-s --source=, -S --staged, -W --worktree, -p --patch, -2 --ours, -3 --theirs, -m --merge, -q --quiet,
                  --conflict=, --pathspec-from-file=]
      - name: clean
        options: [-f --force, -n --dry-run, -i --interactive, -d, -x, -X, -q --quiet, -e --exclude=]
        dry_run: -n
      - name: push
        options: [-f --force, "--force-with-lease=?", --force-if-includes, -d --delete, --mirror, --prune, -n --dry-run,
                  --all --branches, --tags, --follow-tags, -u --set-upstream, -o --push-option=, --repo=,
                  --receive-pack --exec=, --porcelain, --progress, -q --quiet, -v --verbose, --no-verify, --atomic]
        dry_run: -n
      - name: branch
        options: [-d --delete, -D, -f --force, -m --move, -M, -c --copy, -C, -r --remotes, -a --all, -l --list,
                  -v --verbose, -q --quiet, -u --set-upstream-to=, "-t --track=?", --format=, --sort=, --points-at=,
                  --merged, --no-merged, --contains, --show-current]
      - name: stash
        options: [-m --message=, -q --quiet, -u --include-untracked, -a --all]
      - name: tag
        options: [-d --delete, -f --force, -m --message=, -F --file=, -u --local-user=, -l --list, --format=]
      - name: worktree
        options: [-f --force, -b=, -B=, -n --dry-run, --expire=, --reason=]
        dry_run: -n
      - name: reflog
        options: [--expire=, --expire-unreachable=, --all, -n --dry-run]
        dry_run: [{subcommand: reflog expire|delete, options: -n}]
      - name: gc
        options: ["--prune=?", --aggressive, --auto, --force, -q --quiet]
      - name: prune
        options: [-n --dry-run, --expire=, -v --verbose]
        dry_run: -n
      - name: update-ref
        options: [-d, -m=, --stdin, --no-deref]
      - name: rm
        options: [-f --force, -r, --cached, -n --dry-run, -q --quiet]
        dry_run: -n
        changes: [{modify: operands, when: {without: --cached}}]
      - name: mv
        options: [-f --force, -n --dry-run, -k]
        dry_run: -n
        changes: [{move: "operands[:-1]", to: "operands[-1]"}]
      - name: commit
        options: [-m --message=, -F --file=, -C --reuse-message=, -c --reedit-message=, --author=, --date=, --fixup=,
                  --squash=, --trailer=, --amend, -a --all, --allow-empty, --dry-run]
        dry_run: --dry-run
      - name: rebase
        options: [-x --exec=, --onto=, -s --strategy=, -X --strategy-option=, -i --interactive, --abort, --continue,
                  --skip, --quit, --edit-todo]
        runs: [{code: -x}]
      - {name: difftool, options: [-x --extcmd=], runs: [{code: -x found, join: true, when: {options: -x}}]}
      - name: filter-branch
        options: [--tree-filter --index-filter --env-filter --msg-filter --commit-filter --parent-filter=, -f --force]
      - name: filter-repo
        options: [--dry-run, --analyze, -f --force]
        dry_run: [--dry-run, --analyze]
      - name: read-tree
        options: [--reset, -u, -n --dry-run]
        dry_run: -n
      - name: checkout-index
        options: [-f --force, -a --all, --prefix=]
      - name: submodule
        options: [-q --quiet, -f --force]
        subcommands:
          - {name: foreach, options_until: 1, options: [--recursive], runs: [{code: operands, join: true}]}
      - name: bisect
        subcommands: [{name: run, options_until: 1, runs: [{command: operands}]}]
      - {name: ls-files, prints: [{kind: listing, of: =., when: {not: {operand: "..*|/*|:*"}}}]}
      - {name: diff, prints: [{kind: listing, of: =., when: {options: --name-only}}]}
      - {name: rev-list, prints: [{kind: name, when: {options: --count}}]}
      - name: rev-parse
        prints:
          - {kind: project-root, when: {options: --show-toplevel}}
          - {kind: name, when: {any: [{options: --short}, {argument: HEAD, not: {argument: "--*"}}]}}
