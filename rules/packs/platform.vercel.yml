pack: platform.vercel
title: Vercel
programs:
  - name: vercel
    aliases: [vc, vercel@*]
    options: [-t --token=, -S --scope=, -T --team=, --cwd=, -A --local-config=, -y --yes, -s --safe, -h]
    dry_run: [-h, {first_operand: help}]
rules:
  - name: project-remove
    severity: critical
    reason: This deletes the project or store with everything in it.
    alternative: vercel project inspect NAME
    match:
      program: vercel
      subcommand: [project|projects rm|remove, blob store rm|remove, integration-resource|ir rm|remove]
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
      - {program: vercel, subcommand: [env|domains|domain|dns|certs|secrets rm|remove, blob del|delete]}
      - {request: {method: DELETE, host: api.vercel.com}}
    examples:
      match: [vercel env rm DATABASE_URL production -y, vercel domains rm shop.example]
      pass: [vercel env pull .env.backup]
