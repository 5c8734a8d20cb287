pack: workflow.watch-pr
title: Waiting for CI goes through the skill's watcher
enabled: false
rules:
  - name: checks-watch
    severity: high
    reason: Waiting for a pull request's checks is the job of the watch-pr skill's watcher.
    alternative: gh pr checks
    advice: That shows their state once. To wait for them, run the watcher.
    match: {program: gh, subcommand: pr checks, options: --watch|--fail-fast}
    examples:
      match: [gh pr checks --watch, gh -R acme/app pr checks 12 --fail-fast, timeout 600 gh pr checks 12 -i 5 --watch]
      pass: [gh pr checks 12, gh pr checks --web, gh pr checks --watch --help, echo 'gh pr checks --watch']
  - name: run-watch
    severity: high
    reason: Waiting for a workflow run is the job of the watch-pr skill's watcher.
    alternative: gh run view RUN
    advice: That shows its state once. To wait for it, run the watcher.
    match: {program: gh, subcommand: run watch}
    examples:
      match: [gh run watch, gh run -R acme/app watch 4711 --exit-status]
      pass: [gh run list, gh run view 4711 --log, gh run watch --help]
