pack: workflow.merge-pr
title: Merges go through squash-merge.sh
enabled: false
rules:
  - name: gh-pr-write
    severity: high
    reason: Pull requests are merged through squash-merge.sh, and gh pr is only for reading them.
    alternative: squash-merge.sh
    advice: The verbs list, view, diff, status and checks pass.
    match: {program: gh, subcommand: pr, min_operands: 1, not: {subcommand: list|view|diff|status|checks}}
    examples:
      match: [gh pr create --fill, gh pr merge 12 --squash, gh -R acme/app pr edit 12 --title list,
              gh pr --repo acme/app close 12, gh pr checkout 12, gh pr view 12 && gh pr comment 12 -b view]
      pass: [gh pr, gh pr --help, gh pr merge --help, gh pr -R acme/app, gh -R acme/app pr list, gh pr view 12,
             gh pr diff, gh pr status, gh pr checks 12 --watch, gh issue create, echo 'gh pr merge 12']
