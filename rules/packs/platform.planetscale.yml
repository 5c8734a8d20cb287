pack: platform.planetscale
title: PlanetScale
programs:
  - name: pscale
    options: [--org=, -f --format=, --service-token=, --service-token-id=, --force, -h]
    dry_run: -h
    subcommands: [{name: shell, runs: [{code: stdin, language: sql, dialect: sql}]}]
rules:
  - name: database-delete
    severity: critical
    reason: This deletes the database with every branch and backup.
    alternative: pscale database dump DATABASE BRANCH
    match: {program: pscale, subcommand: database|db delete|rm}
    examples: {match: [pscale database delete shop --force], pass: [pscale database dump DATABASE BRANCH]}
  - name: delete
    severity: high
    reason: The branch's data, the backup or the password is gone for good.
    alternative: pscale backup create DATABASE BRANCH
    match:
      - {program: pscale, subcommand: branch|backup|password|role|service-token delete|rm}
      - {request: {method: DELETE, host: api.planetscale.com}}
    examples:
      match: [pscale branch delete shop staging, pscale password delete shop main p1]
      pass: [pscale backup create DATABASE BRANCH]
