pack: platform.railway
title: Railway
programs:
  - name: railway
    options: [-s --service=, -e --environment=, -p --project=, -y --yes, -h]
    dry_run: [-h, {first_operand: help}]
    subcommands:
      - {name: [run, local], options_until: 1, runs: [{command: operands}]}
      - {name: ssh, options_until: 1, runs: [{code: operands, join: true, place: remote}]}
      - {name: connect, runs: [{code: stdin, language: sql, dialect: sql}]}
rules:
  - name: project-delete
    severity: critical
    reason: This deletes a project, environment or service with its volumes and variables.
    alternative: railway status
    match: {program: railway, subcommand: [delete|rm|remove, project|environment|env|service delete|rm|remove]}
    examples: {match: [railway delete --yes, railway environment delete production], pass: [railway status]}
  - name: volume-delete
    severity: critical
    reason: This deletes the volume or bucket with all its data.
    alternative: railway volume detach
    match: {program: railway, subcommand: volume|volumes|bucket|buckets delete|rm|remove}
    examples: {match: [railway volume delete -v data], pass: [railway volume detach]}
  - name: api-delete
    severity: critical
    reason: This mutation deletes a project, environment, service or volume with its data.
    alternative: railway status
    match:
      request:
        method: POST
        host: backboard.railway.app|backboard.railway.com
        body: "*volumeDelete*|*projectDelete*|*environmentDelete*|*serviceDelete*"
    examples:
      match: ['curl https://backboard.railway.app/graphql/v2 -d ''{"query":"mutation{volumeDelete(volumeId:1)}"}''']
      pass: [railway status]
  - name: variable-delete
    severity: high
    reason: The service loses the variable, and its value is gone.
    alternative: railway variables
    match: {program: railway, subcommand: variable|variables|var|vars delete|rm|remove}
    examples: {match: [railway variable delete DATABASE_URL], pass: [railway variables]}
  - name: down
    severity: medium
    reason: The latest deployment is removed, and the service is down until the next one.
    alternative: railway redeploy
    match: {program: railway, subcommand: down}
    examples: {match: [railway down -y], pass: [railway redeploy]}
