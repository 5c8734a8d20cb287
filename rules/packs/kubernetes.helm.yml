pack: kubernetes.helm
title: Helm releases and helmfile
programs:
  - name: helm
    aliases: helm3
    distinctive: true
    options: [-n --namespace=, --kube-context=, --kubeconfig=, --kube-apiserver=, --kube-token=, -f --values=, --set=,
              --set-string=, --version=, --timeout=, "--dry-run=?", --debug, -i --install, -h]
    dry_run: ["--dry-run=!none|false", -h]
  - name: helmfile
    distinctive: true
    options: [-f --file=, -e --environment=, -l --selector=, -n --namespace=, --kube-context=, --log-level=,
              --state-values-set=, --state-values-file=, -h]
    dry_run: -h
rules:
  - name: uninstall
    severity: high
    reason: This deletes all of the release's objects, often its volume claims, and the history needed to roll back.
    alternative: helm uninstall RELEASE --dry-run
    advice: helm upgrade --install changes a release in place.
    match: {program: helm, subcommand: uninstall|un|delete|del}
    examples:
      match: [helm uninstall shop, helm -n live delete shop, helm ls -q | xargs helm del]
      pass: [helm plugin uninstall diff, helm repo remove stable, helm help uninstall]
  - name: rollback
    severity: medium
    reason: A rollback replaces what is running, and deletes the objects that later revisions added.
    alternative: helm history RELEASE
    match: {program: helm, subcommand: rollback}
    examples: {match: [helm rollback shop 3], pass: [helm rollback shop 3 --dry-run, helm diff rollback shop 3]}
  - name: upgrade-force
    severity: high
    reason: A forced upgrade replaces objects instead of patching them, which can interrupt the service.
    alternative: helm upgrade RELEASE CHART
    match: {program: helm, subcommand: upgrade, options: --force|--force-replace}
    examples: {match: [helm upgrade shop ./chart --force], pass: [helm upgrade -i shop ./chart -f live.yaml]}
  - name: upgrade-reset-values
    severity: medium
    reason: This drops every value that earlier upgrades set.
    alternative: helm get values RELEASE
    match: {program: helm, subcommand: upgrade, options: --reset-values, without: --force|--force-replace}
    examples: {match: [helm upgrade shop ./chart --reset-values], pass: [helm upgrade shop ./chart --reuse-values]}
  - name: helmfile-destroy
    severity: critical
    reason: This uninstalls every selected release of the helmfile.
    alternative: helmfile list
    match: {program: helmfile, subcommand: destroy|delete}
    examples:
      match: [helmfile -e live destroy, atmos helmfile destroy ingress -s live]
      pass: [helmfile diff, helmfile -e destroy list]
