pack: platform.netlify
title: Netlify
programs:
  - {name: netlify, aliases: [ntl, netlify-cli, netlify-cli@*], options: [--auth=, --filter=, -h], dry_run: -h}
rules:
  - name: site-delete
    severity: critical
    reason: This deletes the site with its deploys, forms and variables.
    alternative: netlify sites:list
    match: {program: netlify, subcommand: [sites:delete, api deleteSite]}
    examples: {match: [netlify sites:delete 1a2b --force], pass: [netlify sites:list]}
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
