pack: secrets.onepassword
title: 1Password
programs:
  - name: op
    options: [--account=, --vault=, --session=, --config=, --format=, --archive, --dry-run, -h]
    dry_run: [--dry-run, -h]
    subcommands:
      - {name: run, options_until: 1, options: [--env-file=, --no-masking], runs: [{command: operands}]}
      - name: plugin
        subcommands: [{name: run, options_until: 1, runs: [{command: operands}]}]
rules:
  - name: op-item-delete
    severity: high
    reason: The item disappears for everyone who shares the vault, and is erased after 30 days.
    alternative: op item delete ITEM --archive
    match: {program: op, subcommand: [item delete|remove|rm, delete item], without: --archive}
    examples:
      match: [op item delete 'Live database' --vault Ops, op --account acme item rm db]
      pass: [op item delete ITEM --archive]
  - name: op-document-delete
    severity: high
    reason: The document disappears for everyone who shares the vault, and is erased after 30 days.
    alternative: op document delete DOCUMENT --archive
    match: {program: op, subcommand: [document delete|remove|rm, delete document], without: --archive}
    examples: {match: [op document delete tls-key], pass: [op document delete DOCUMENT --archive]}
  - name: op-vault-delete
    severity: critical
    reason: This deletes the vault with every item in it, for good.
    alternative: op item list --vault VAULT
    match: {program: op, subcommand: [vault delete|remove|rm, delete vault]}
    examples: {match: [op vault delete Ops], pass: [op item list --vault VAULT]}
  - name: op-user-delete
    severity: high
    reason: This deletes the user and their private vault.
    alternative: op user suspend USER
    match: {program: op, subcommand: [user delete|remove|rm, delete user]}
    examples: {match: [op user delete ana@acme.example], pass: [op user suspend USER]}
  - name: op-group-delete
    severity: high
    reason: The group's members lose the vaults that it gave them.
    alternative: op group user list GROUP
    match: {program: op, subcommand: [group delete|remove|rm, delete group]}
    examples: {match: [op group delete Developers], pass: [op group user list GROUP]}
  - name: op-connect-token-delete
    severity: high
    reason: Services that fetch secrets through this token or server fail at once.
    alternative: op connect token list
    match: {program: op, subcommand: connect token|server delete|remove|rm}
    examples: {match: [op connect token delete ci --server live], pass: [op connect token list]}
