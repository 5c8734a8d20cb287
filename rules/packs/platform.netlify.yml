pack: platform.netlify
title: Netlify
programs:
  - name: netlify
    aliases: [ntl, netlify-cli]
    options: [--auth=, --filter=, --context=, -h]
    dry_run: -h
    subcommands: [{name: "dev:exec", options_until: 1, runs: [{command: operands}]}]
rules:
  - name: site-delete
    severity: critical
    reason: This deletes the site with its deploys, forms and variables.
    alternative: netlify sites:list
    match: {program: netlify, subcommand: [sites:delete, api deleteSite]}
    examples: {match: [netlify sites:delete 1a2b --force], pass: [netlify sites:list]}
  - name: database-reset
    severity: high
    local: true
    reason: This drops every table of the local development database.
    alternative: netlify database status
    match: {program: netlify, subcommand: database|db reset}
    examples: {match: [netlify db reset], pass: [netlify db migrations reset]}
  - name: delete
    severity: high
    reason: The site loses this variable, blob or record, and Netlify keeps no copy.
    alternative: netlify env:list --plain
    match:
      - program: netlify
        subcommand: [env:unset|env:delete|env:remove|blobs:delete, "api delete[A-Z]*"]
        not: {argument: deleteSite}
      - {program: netlify, subcommand: env:import, options: -r|--replace-existing}
      - {request: {method: DELETE, host: api.netlify.com}}
    examples:
      match: [netlify env:unset API_KEY, ntl env:import .env --replace-existing]
      pass: [netlify env:import .env]
