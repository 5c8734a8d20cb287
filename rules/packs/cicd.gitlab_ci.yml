pack: cicd.gitlab_ci
title: GitLab CI
rules:
  - name: glab-variable-delete
    severity: high
    reason: The variable's value is gone, and pipelines that need it fail.
    alternative: glab variable list
    match: {program: glab, subcommand: variable|var delete|remove}
    examples: {match: [glab variable delete DEPLOY_KEY -g acme], pass: [glab variable list]}
  - name: glab-ci-delete
    severity: high
    reason: This deletes pipelines with their logs and artifacts.
    alternative: glab ci delete --dry-run ID
    match: {program: glab, subcommand: ci|pipe|pipeline delete}
    examples: {match: [glab ci delete 4711, glab ci delete --status failed], pass: [glab ci delete --dry-run ID]}
  - name: glab-api-delete-variables
    severity: high
    reason: The variable's value is gone, and pipelines that need it fail.
    alternative: glab variable list
    match: {request: {method: DELETE, host: "*gitlab*|git.*|$ci_api_v4_url|$ci_server_url", path: "*/variables/*"}}
    examples:
      match: [glab api -X DELETE projects/42/variables/DEPLOY_KEY]
      pass: [glab api projects/42/variables/DEPLOY_KEY]
  - name: gitlab-runner-unregister
    severity: high
    reason: The runner's token is void, and jobs wait until a new runner is registered.
    alternative: gitlab-runner stop
    match: {program: gitlab-runner, subcommand: unregister}
    examples: {match: [sudo gitlab-runner unregister --all-runners], pass: [gitlab-runner stop]}
