pack: infrastructure.pulumi
title: Pulumi stacks
programs:
  - name: pulumi
    distinctive: true
    options: [-C --cwd=, -s --stack=, -t --target=, -c --config=, -m --message=, -p --parallel=, -v --verbose=,
              --color=, -y --yes, -f --skip-preview --force, --preview-only, -h]
    dry_run: [--preview-only, -h]
rules:
  - name: destroy
    severity: critical
    reason: This destroys every resource of the stack, databases and their data included.
    alternative: pulumi destroy --preview-only
    match: {program: pulumi, subcommand: destroy|down|dn}
    examples: {match: [pulumi destroy -y, pulumi -C infra -s live down], pass: [pulumi preview, pulumi destroy -h]}
  - name: up-yes
    severity: high
    verdict: ask
    reason: This changes real infrastructure by a preview that nobody has seen.
    alternative: pulumi preview --diff
    match: {program: pulumi, subcommand: up|update, options: --yes|--skip-preview}
    examples: {match: [pulumi up --yes, pulumi up -yf -s live], pass: [pulumi up]}
  - name: state-delete
    severity: high
    reason: Pulumi forgets the resource, which keeps running, and the next update creates a second one.
    alternative: pulumi stack export --file state.json
    match: {program: pulumi, subcommand: state delete|rm|remove}
    examples: {match: [pulumi state delete URN], pass: [pulumi stack --show-urns]}
  - name: stack-rm
    severity: high
    reason: This deletes the stack's state, history and configuration.
    alternative: pulumi stack export --file state.json
    match: {program: pulumi, subcommand: stack rm|remove}
    examples: {match: [pulumi stack rm staging --force], pass: [pulumi stack ls, pulumi stack tag rm owner]}
  - name: refresh-yes
    severity: medium
    reason: This rewrites the state unseen, and drops the resources that these credentials cannot find.
    alternative: pulumi refresh --preview-only
    match: {program: pulumi, subcommand: refresh, options: --yes|--skip-preview}
    examples: {match: [pulumi refresh -y], pass: [pulumi refresh]}
  - name: cancel
    severity: high
    reason: Cancelling an update midway can leave resources that the state does not record.
    alternative: pulumi stack history
    match: {program: pulumi, subcommand: cancel}
    examples: {match: [pulumi cancel --yes], pass: [pulumi stack history]}
