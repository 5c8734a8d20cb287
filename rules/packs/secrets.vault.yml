pack: secrets.vault
title: HashiCorp Vault and OpenBao
programs:
  - name: vault
    aliases: bao
    syntax: words
    options: [--address=, --namespace --ns=, --mount=, --versions=, --format=, --field=, --mode=, --prefix, -f --force,
              --self, --accessor, --output-curl-string, --output-policy, -h]
    dry_run: [-h, --output-curl-string, --output-policy]
rules:
  - name: vault-secrets-disable
    severity: critical
    reason: This erases every secret of the engine or namespace, and revokes its leases.
    alternative: vault secrets move PATH NEW_PATH
    match: {program: vault, subcommand: [secrets disable, namespace delete]}
    examples: {match: [vault secrets disable secret/], pass: [vault secrets list, vault secrets disable -help]}
  - name: vault-kv-destroy
    severity: high
    reason: Destroyed versions cannot be undeleted.
    alternative: vault kv delete -versions=N PATH
    advice: That hides them, and vault kv undelete brings them back.
    match: {program: vault, subcommand: kv destroy}
    examples:
      match: ["vault kv destroy -mount secret -versions=1,2 shop/db"]
      pass: [vault kv delete -versions=N PATH]
  - name: vault-kv-metadata-delete
    severity: high
    reason: This erases every version of the secret.
    alternative: vault kv metadata get PATH
    match: {program: vault, subcommand: kv metadata delete}
    examples: {match: [vault kv metadata delete secret/shop/db], pass: [vault kv metadata get PATH]}
  - name: vault-kv-delete
    severity: high
    reason: Readers lose the secret, and on a version 1 engine it is gone for good.
    alternative: vault kv delete -versions=N PATH
    advice: Only a version 2 engine accepts that, and there vault kv undelete undoes it.
    match: {program: vault, subcommand: kv delete, without: --versions}
    examples: {match: [vault kv delete secret/shop/db], pass: [vault kv undelete -versions=2 secret/shop/db]}
  - name: vault-kv-delete-versions
    severity: medium
    reason: Readers lose these versions of the secret until they are undeleted.
    alternative: vault kv metadata get PATH
    match: {program: vault, subcommand: kv delete, options: --versions}
    examples: {match: [vault kv delete -versions=2 secret/shop/db], pass: [vault kv metadata get PATH]}
  - name: vault-delete
    severity: high
    reason: This deletes the secret or setting at the path, for good.
    alternative: vault list PATH
    match:
      - {program: vault, subcommand: delete}
      - {request: {method: DELETE, host: "*:8200|vault.*|vault-*|vault|*.vault.*|$vault*", path: /v1/*}}
    examples:
      match: [vault delete database/roles/app, curl -X DELETE "$VAULT_ADDR/v1/secret/metadata/shop"]
      pass: [vault list PATH]
  - name: vault-policy-delete
    severity: high
    reason: Every token that holds this policy loses its access at once.
    alternative: vault policy read NAME
    match: {program: vault, subcommand: policy delete}
    examples: {match: [vault policy delete deploy], pass: [vault policy read NAME]}
  - name: vault-auth-disable
    severity: high
    reason: This erases the method's roles and revokes every token that it issued.
    alternative: vault auth list -detailed
    match: {program: vault, subcommand: auth disable}
    examples: {match: [vault auth disable approle/], pass: [vault auth list -detailed]}
  - name: vault-token-revoke
    severity: high
    reason: This revokes the token with all its children and their leases.
    alternative: vault token lookup -accessor ACCESSOR
    match: {program: vault, subcommand: token revoke, without: --self}
    examples: {match: [vault token revoke -accessor 9793c9b3], pass: [vault token revoke -self]}
  - name: vault-lease-revoke
    severity: high
    reason: The credentials under these leases stop working for the services that hold them.
    alternative: vault lease lookup LEASE
    match: {program: vault, subcommand: lease revoke}
    examples: {match: [vault lease revoke -prefix database/creds/], pass: [vault lease lookup LEASE]}
  - name: vault-operator
    severity: high
    reason: This takes the whole server out of service, or replaces its data.
    alternative: vault operator raft snapshot save FILE
    match: {program: vault, subcommand: [operator seal, operator raft remove-peer, operator raft snapshot restore]}
    examples:
      match: [vault operator seal, vault operator raft snapshot restore -force old.snap]
      pass: [vault operator unseal]
