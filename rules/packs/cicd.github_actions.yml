pack: cicd.github_actions
title: GitHub Actions
anchors:
  - &github api.github.com|github.*|ghe.*|*.ghe.com|$github_api*|$gh_api*
rules:
  - name: gh-actions-secret-remove
    severity: high
    reason: A secret's value cannot be read back, so it is lost, and workflows that need it fail.
    alternative: gh secret list
    advice: To change it, use gh secret set.
    match: {program: gh, subcommand: secret delete|remove}
    examples:
      match: [gh secret remove NPM_TOKEN, gh -R acme/app secret delete NPM_TOKEN --env live]
      pass: [gh secret list]
  - name: gh-actions-variable-remove
    severity: high
    reason: The variable's value is gone, and workflows read it as empty.
    alternative: gh variable get NAME
    match: {program: gh, subcommand: variable delete|remove}
    examples: {match: [gh variable remove REGION, gh variable delete REGION --org acme], pass: [gh variable get NAME]}
  - name: gh-actions-workflow-disable
    severity: medium
    reason: The workflow no longer runs for anyone, including its checks and deployments.
    alternative: gh workflow view NAME
    advice: gh workflow enable undoes it.
    match: {program: gh, subcommand: workflow disable}
    examples: {match: [gh workflow disable ci.yml], pass: [gh workflow view NAME]}
  - name: gh-actions-run-cancel
    severity: medium
    reason: A cancelled run stops where it is, perhaps halfway through a deployment.
    alternative: gh run view RUN
    match: {program: gh, subcommand: run cancel}
    examples: {match: [gh run cancel 4711], pass: [gh run view RUN]}
  - name: gh-actions-run-delete
    severity: high
    reason: This deletes the run with its logs and artifacts.
    alternative: gh run download RUN
    match: {program: gh, subcommand: run delete}
    examples: {match: [gh run delete 4711], pass: [gh run download RUN]}
  - name: gh-actions-api-delete-secrets
    severity: high
    reason: A secret's value cannot be read back, so it is lost, and workflows that need it fail.
    alternative: gh secret list
    match: {request: {method: DELETE, host: *github, path: "*/secrets|*/secrets/*"}}
    examples:
      match: [gh api -X DELETE repos/acme/app/actions/secrets/NPM_TOKEN]
      pass: [gh api repos/acme/app/actions/secrets/NPM_TOKEN]
  - name: gh-actions-api-delete-variables
    severity: high
    reason: The variable's value is gone, and workflows read it as empty.
    alternative: gh variable get NAME
    match: {request: {method: DELETE, host: *github, path: "*/variables|*/variables/*"}}
    examples:
      match: [gh api -X DELETE repos/acme/app/actions/variables/REGION]
      pass: [gh api repos/acme/app/actions/variables/REGION]
