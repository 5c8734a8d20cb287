pack: core.guard
title: guard's own policy, state, binary and hook
local: true
programs:
  - name: guard
    distinctive: true
    options: [--format=, --command=, -r --reason=, --expires=, --path=, --into=, --dry-run]
    dry_run: --dry-run
rules:
  - name: human-command
    severity: critical
    reason: This command changes what guard lets through, or what it has saved, which is for a human to decide.
    alternative: guard explain 'COMMAND'
    advice: Tell the user what you need and why; they can run it in their own terminal.
    match:
      program: guard
      place: local
      # Ruby's file watcher has the same name.
      not: {via: "bundle*"}
      any:
        - {subcommand: trust|install|uninstall|import}
        - {subcommand: allow-once, first_operand: "!list", min_operands: 1}
        - {subcommand: allowlist, first_operand: "!list", min_operands: 1}
        - {subcommand: undo, first_operand: "!list|show", min_operands: 1}
    examples:
      match: [guard trust, guard allow-once a1b2c3 --yes, ~/.local/bin/guard uninstall, "bash -c 'guard trust'",
              "guard allowlist add core.git:reset-hard --project", yes | sudo guard trust, guard undo drop 1f2e3d4c,
              'guard allow-once "$(cat code)"']
      pass: [guard allowlist list, guard allow-once list, guard undo, guard undo show 1f2e3d4c, guard trust --help,
             "guard explain 'guard trust'", guard history, guard init, guard install --dry-run, echo guard trust]
  - name: change-own-files
    severity: critical
    reason: This changes guard's policy, state or binary, or takes its hook out of force.
    alternative: guard config
    advice: Show the user the change that you propose. An agent's other settings can be changed with your edit tool.
    match:
      - effect: {kind: [delete, overwrite, modify, move, permissions], class: guard}
      - {program: git, subcommand: rm|mv|checkout, path: guard, without: --cached}
      - {program: git, subcommand: restore, path: guard, any: [{without: --staged}, {options: --worktree}]}
      - effect: {kind: modify, path: "*/settings.json|*/settings.local.json"}
        argument: "*disableAllHooks*true*|*GUARD_BYPASS*"
    examples:
      match: [echo x > .guard.yml, echo x | tee -a ../other/.guard.yml, rm -r .guard, mv x .guard/rules/a.yml,
              "sed -i 's/a/b/' ~/.config/guard/config.yml", sudo rm /etc/guard/config.yml, git rm .guard.yml,
              ": > ~/.local/state/guard/history.jsonl", cp x ~/.local/state/guard/cache/, 'echo x >> "$DIR/.guard.yml"',
              "echo '{\"disableAllHooks\": true}' > .claude/settings.local.json"]
      pass: [cat .guard.yml, cp .guard.yml /tmp/copy.yml, git add .guard.yml, git restore --staged .guard.yml,
             echo x > guard.yml, "echo '{}' > .claude/settings.json", ssh web1 rm .guard.yml, rm ~/.config/other.yml]
