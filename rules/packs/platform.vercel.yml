pack: platform.vercel
title: Vercel
programs:
  - name: vercel
    aliases: vc
    distinctive: true
    options: [-t --token=, -S --scope=, -T --team=, --cwd=, -A --local-config=, -y --yes, -s --safe, -h]
    dry_run: [-h, {first_operand: help}]
    subcommands:
      - name: api
        options: [-X --method=, -f --raw-field=, -F --field=, -H --header=, --input=]
        requests: [{method: -X, url: "operands[0]", body: -f -F --input, host: api.vercel.com}]
rules:
  - name: project-remove
    severity: critical
    reason: This deletes the project or store with everything in it.
    alternative: vercel project inspect NAME
    match:
      program: vercel
      subcommand: [project|projects|integration-resource|ir rm|remove, global-config|edge-config rm|remove|delete,
                   blob delete-store|empty-store, blob store rm|remove, storage delete]
    examples: {match: [vercel project rm shop], pass: [vercel project inspect NAME]}
  - name: deployment-remove
    severity: high
    reason: This deletes a deployment or, given a project's name, all of them, the live one included.
    alternative: vercel remove NAME --safe
    match: {program: vercel, subcommand: rm|remove, without: --safe}
    examples: {match: [vercel rm shop --yes, npx vercel@latest remove shop], pass: [vercel remove NAME --safe]}
  - name: remove
    severity: high
    reason: The project loses this variable, domain, record or file, and Vercel keeps no copy.
    alternative: vercel env pull .env.backup
    match:
      - program: vercel
        subcommand: [env|domains|domain|dns|certs|cert|secrets|flags|tokens|webhooks|webhook|vcr rm|remove|delete,
                     blob del|delete]
      - {request: {method: DELETE, host: api.vercel.com}}
    examples:
      match: [vercel env rm DATABASE_URL production -y, vercel domains rm shop.example]
      pass: [vercel env pull .env.backup]
