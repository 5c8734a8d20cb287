pack: workflow.fix-pr
title: Fixing a pull request without blocking, flooding or overwriting
enabled: false
rules:
  - name: checks-watch
    severity: high
    reason: Waiting for a pull request's checks is the job of the watch-pr skill's watcher.
    alternative: gh pr checks
    advice: That shows their state once. To wait for them, run the watcher.
    match: {program: gh, subcommand: pr checks, options: --watch|--fail-fast}
    examples:
      match: [gh pr checks --watch, gh -R acme/app pr checks 12 --fail-fast]
      pass: [gh pr checks 12, gh run watch 4711, echo 'gh pr checks --watch']
  - name: whole-run-log
    severity: high
    reason: Without --job this prints the logs of a whole run, which bury the failure.
    alternative: gh run view --job JOB --log-failed
    advice: gh run view RUN lists the jobs.
    match: {program: gh, subcommand: run view, options: --log|--log-failed, without: --job}
    examples:
      match: [gh run view 4711 --log, gh -R acme/app run view --log-failed 4711 | tail -50]
      pass: [gh run view 4711, gh run view --job 99 --log, gh run view 4711 --log-failed --job=99,
             gh run view -j 9 --log]
  - name: force-push
    severity: high
    reason: A force push without --force-with-lease overwrites commits that others pushed to the pull request.
    alternative: git push --force-with-lease
    match:
      program: git
      subcommand: push
      without: --force-with-lease
      any: [{options: --force|--mirror}, {operand: "+*"}]
    examples:
      match: [git push --force, git -C app push -uf origin fix, git push origin +fix]
      pass: [git push, git push --force-with-lease origin fix, "git push --force-with-lease=fix:1a2b3c origin +fix"]
