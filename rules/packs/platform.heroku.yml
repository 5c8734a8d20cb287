pack: platform.heroku
title: Heroku
programs:
  - name: heroku
    distinctive: true
    options: [-a --app=, -r --remote=, -c --confirm=, -h]
    dry_run: [-h, {first_operand: help}]
    subcommands:
      - name: [run, "run:detached", "ps:exec"]
        options: [-s --size=, -e --env=, -d --dyno=, --type=, -x --exit-code, --no-tty]
        runs: [{code: operands, join: true, place: remote}]
      - {name: "run:inside", runs: [{code: "operands[1:]", join: true, place: remote}]}
      - {name: "redis:cli", runs: [{code: stdin, language: lines, dialect: redis, place: remote}]}
      - name: ["pg:psql", psql, "data:pg:psql"]
        options: [-c --command=, -f --file=, --credential=]
        runs:
          - {code: -c|stdin, language: sql, dialect: postgresql, place: remote}
          - {script: -f, language: sql, dialect: postgresql, place: remote}
rules:
  - name: app-destroy
    severity: critical
    reason: This destroys the app with its add-ons, databases and settings.
    alternative: heroku maintenance:on --app APP
    match: {program: heroku, subcommand: [apps:destroy|apps:delete|destroy|spaces:destroy, apps destroy|delete]}
    examples:
      match: [heroku apps:destroy shop --confirm shop, heroku destroy -a shop]
      pass: [heroku help apps:destroy, heroku apps:info -a shop]
  - name: database-reset
    severity: critical
    reason: This erases or replaces all data in the app's database.
    alternative: heroku pg:backups:capture --app APP
    match: {program: heroku, subcommand: [pg:reset|pg:backups:restore|pg:copy, pg:backups restore, pg reset]}
    examples:
      match: [heroku pg:reset DATABASE_URL -a shop --confirm shop, heroku pg:backups:restore b101 DATABASE_URL -a shop]
      pass: [heroku pg:backups:capture --app APP]
  - name: addon-destroy
    severity: critical
    reason: This destroys the add-on with its data, which for a database includes its backups.
    alternative: heroku addons:info NAME
    match: {program: heroku, subcommand: [addons:destroy|addons:remove|data:pg:destroy, addons destroy|remove]}
    examples: {match: [heroku addons:destroy heroku-postgresql -a shop], pass: [heroku addons:info NAME]}
  - name: delete
    severity: high
    reason: The app loses this backup, domain, certificate or pipeline, for good.
    alternative: heroku apps:info --app APP
    match:
      - program: heroku
        subcommand: pg:backups:delete|domains:remove|domains:clear|certs:remove|pipelines:destroy|*:credentials:destroy
      - {request: {method: DELETE, host: api.heroku.com, path: "!*/dynos|*/dynos/*|*/build-cache"}}
    examples:
      match: [heroku domains:clear -a shop, curl -X DELETE https://api.heroku.com/apps/shop]
      pass: [heroku apps:info --app APP]
  - name: config-unset
    severity: medium
    reason: The app restarts without these variables.
    alternative: heroku releases --app APP
    advice: A rollback to the last release brings them back.
    match: {program: heroku, subcommand: config:unset|config:remove}
    examples: {match: [heroku config:unset SECRET_KEY -a shop], pass: [heroku releases --app APP]}
