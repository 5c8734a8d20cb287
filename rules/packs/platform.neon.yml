pack: platform.neon
title: Neon
programs:
  - name: neonctl
    aliases: neon
    options: [--project-id=, --api-key=, --branch=, -o --output=, --preserve-under-name=, -h]
    dry_run: -h
rules:
  - name: project-delete
    severity: critical
    reason: This deletes a database, or a project with every branch and its history.
    alternative: neonctl branches list
    match: {program: neonctl, subcommand: projects|project|databases|database|db delete}
    examples:
      match: [neonctl projects delete shop-1, neon databases delete orders --branch main]
      pass: [neonctl branches list]
  - name: branch-delete
    severity: high
    reason: The data that was written on this branch is lost.
    alternative: neonctl branches create --parent BRANCH
    advice: A reset or restore keeps the old state with --preserve-under-name.
    match: {program: neonctl, subcommand: branches|branch delete|reset|restore, without: --preserve-under-name}
    examples:
      match: [neonctl branches delete staging, neon branches reset staging --parent]
      pass: [neonctl branches reset staging --parent --preserve-under-name old]
  - name: delete
    severity: high
    reason: This deletes a role, snapshot, function or other part of a project, for good.
    alternative: neonctl projects list
    match:
      - {program: neonctl, subcommand: role*|snapshot*|function*|trigger* delete}
      - {request: {method: DELETE, host: console.neon.tech}}
    examples:
      match: [neonctl roles delete app, curl -X DELETE https://console.neon.tech/api/v2/projects/shop-1]
      pass: [neonctl projects list]
