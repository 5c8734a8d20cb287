pack: platform.fly
title: Fly.io
programs:
  - name: fly
    aliases: flyctl
    options: [-a --app=, -c --config=, -t --access-token=, -o --org=, -r --region=, -y --yes, -h]
    dry_run: [-h, {first_operand: help}]
    subcommands:
      - name: [ssh, console]
        options: [-C --command=, -u --user=, --machine=, -g --process-group=]
        runs: [{code: -C, place: remote}]
      - name: [machine, machines, m]
        subcommands: [{name: exec, options: [--timeout=], runs: [{code: "operands[-1]", place: remote}]}]
      - name: [postgres, pg, mpg]
        subcommands: [{name: connect, runs: [{code: stdin, language: sql, dialect: postgresql, place: remote}]}]
rules:
  - name: app-destroy
    severity: critical
    reason: This destroys the app or database with its machines, volumes and secrets.
    alternative: fly status --app APP
    match:
      program: fly
      subcommand: [apps|app|mpg|mysql|redis|storage destroy|delete|remove|rm, destroy, orgs delete]
    examples: {match: [fly apps destroy shop -y, flyctl destroy shop, fly mpg destroy c1], pass: [fly status --app APP]}
  - name: volume-destroy
    severity: critical
    reason: This destroys the volume with all its data.
    alternative: fly volumes snapshots create VOLUME
    match: {program: fly, subcommand: volumes|volume|vol|v destroy|delete|rm}
    examples: {match: [fly volumes destroy vol_1 -a shop], pass: [fly volumes snapshots create VOLUME]}
  - name: machine-destroy
    severity: medium
    reason: The machine and its root file system are gone until the next deploy makes another.
    alternative: fly machine stop ID
    match: {program: fly, subcommand: machine|machines|m destroy|remove|rm}
    examples: {match: [fly machine destroy 148e --force], pass: [fly machine stop ID]}
  - name: delete
    severity: high
    reason: The app loses this secret, certificate or address, and it cannot be had back.
    alternative: fly secrets list --app APP
    match:
      - {program: fly, subcommand: [secrets unset, certs remove|delete, ips release]}
      - {request: {method: DELETE, host: api.machines.dev, path: "!*/lease|*/metadata/*"}}
    examples: {match: [fly secrets unset DATABASE_URL, fly ips release 192.0.2.1], pass: [fly secrets list --app APP]}
