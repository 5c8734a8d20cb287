pack: cdn.cloudflare_workers
title: Cloudflare Workers, KV, R2 and D1
programs:
  - name: wrangler
    distinctive: true
    aliases: wrangler2
    options: [-c --config=, -e --env=, --cwd=, --name=, --binding=, --namespace-id=, --command=, --file=, --local,
              --remote, --dry-run, -y --skip-confirmation, -h]
    dry_run: [--dry-run, -h]
    runs:
      - {code: --command, when: {subcommand: d1 execute, options: --remote}, language: sql, dialect: sqlite}
      - {script: --file, when: {subcommand: d1 execute, options: --remote}, language: sql, dialect: sqlite}
rules:
  - name: wrangler-delete
    severity: high
    reason: This deletes the Worker or Pages project with its routes, secrets and deployments.
    alternative: wrangler delete --dry-run
    match: {program: wrangler, subcommand: [delete, pages project delete]}
    examples:
      match: [wrangler delete --name api, npx wrangler@latest pages project delete site]
      pass: [wrangler delete --dry-run]
  - name: wrangler-deployments-rollback
    severity: medium
    reason: Live traffic moves to older code at once, while its data stays as it is.
    alternative: wrangler deployments list
    match: {program: wrangler, subcommand: [rollback, deployments rollback]}
    examples: {match: [wrangler deployments rollback, wrangler rollback 1a2b], pass: [wrangler deployments list]}
  - name: wrangler-kv-key-delete
    severity: high
    reason: KV keeps no older value of a deleted key.
    alternative: wrangler kv key get KEY --binding BINDING
    match: {program: wrangler, subcommand: [kv key delete, kv:key delete], without: --local}
    examples:
      match: [wrangler kv key delete flags --binding CONFIG --remote, wrangler kv:key delete --namespace-id 1a flags]
      pass: [wrangler kv key delete flags --binding CONFIG --local]
  - name: wrangler-kv-namespace-delete
    severity: critical
    reason: This deletes the namespace with every key in it.
    alternative: wrangler kv key list --namespace-id ID
    match: {program: wrangler, subcommand: [kv namespace delete, kv:namespace delete]}
    examples: {match: [wrangler kv namespace delete --namespace-id 1a], pass: [wrangler kv key list --namespace-id ID]}
  - name: wrangler-kv-bulk-delete
    severity: high
    reason: This deletes every key in the list, and KV keeps no older values.
    alternative: wrangler kv bulk get FILE --binding BINDING
    match: {program: wrangler, subcommand: [kv bulk delete, kv:bulk delete], without: --local}
    examples:
      match: [wrangler kv bulk delete keys.json --binding CONFIG]
      pass: [wrangler kv bulk get FILE --binding BINDING]
  - name: wrangler-r2-object-delete
    severity: high
    reason: R2 keeps no copy of a deleted object.
    alternative: wrangler r2 object get BUCKET/KEY --file COPY
    match: {program: wrangler, subcommand: r2 object delete, without: --local}
    examples: {match: [wrangler r2 object delete uploads/a.png], pass: [wrangler r2 object get BUCKET/KEY --file COPY]}
  - name: wrangler-r2-bucket-delete
    severity: critical
    reason: This deletes the bucket with its domains and settings.
    alternative: wrangler r2 bucket info BUCKET
    match: {program: wrangler, subcommand: r2 bucket delete}
    examples: {match: [wrangler r2 bucket delete uploads], pass: [wrangler r2 bucket info BUCKET]}
  - name: wrangler-d1-delete
    severity: critical
    reason: This deletes the database along with its Time Travel history.
    alternative: wrangler d1 export NAME --remote --output backup.sql
    match: {program: wrangler, subcommand: d1 delete}
    examples: {match: [wrangler d1 delete shop -y], pass: [wrangler d1 export NAME --remote --output backup.sql]}
  - name: wrangler-d1-restore
    severity: high
    reason: This overwrites the live database with its older state.
    alternative: wrangler d1 time-travel info NAME
    advice: That gives the present bookmark, with which the restore can be undone.
    match: {program: wrangler, subcommand: d1 time-travel restore}
    examples:
      match: [wrangler d1 time-travel restore shop --timestamp 1700]
      pass: [wrangler d1 time-travel info shop]
  - name: wrangler-resource-delete
    severity: high
    fallback: true
    reason: Workers that are bound to this secret, queue or index start to fail.
    alternative: wrangler whoami
    advice: That shows the account. Check the resource with its list command, and ask the user.
    match:
      program: wrangler
      subcommand: ["* delete|delete-*", "* * delete", email routing * delete, queues purge]
      without: --local
    examples:
      match: [wrangler secret delete API_KEY, wrangler queues delete jobs, wrangler vectorize delete docs]
      pass: [wrangler secret list, wrangler kv key get delete]
