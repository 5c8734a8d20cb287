pack: platform.digitalocean
title: DigitalOcean
programs:
  - name: doctl
    distinctive: true
    options: [-t --access-token=, --context=, -c --config=, -o --output=, -u --api-url=, --format=, --ssh-command=,
              -f --force, -h]
    dry_run: [-h, {first_operand: help}]
    runs: [{code: --ssh-command, place: remote}]
rules:
  - name: data-delete
    severity: critical
    reason: This destroys a server, volume, database, cluster or registry with all its data.
    alternative: doctl compute droplet-action snapshot ID --snapshot-name NAME
    match:
      program: doctl
      subcommand: [compute droplet|d|volume delete|del|rm|d, compute droplet-action rebuild,
                   databases|database|db|dbs|d delete|rm, databases|database|db|dbs|d db delete|rm,
                   registry|registries delete|del|rm|d, kubernetes|kube|k8s|k cluster|clusters|c delete*|rm|d]
    examples:
      match: [doctl compute droplet delete web-1 -f, doctl databases delete 1a2b, doctl k8s cluster delete live]
      pass: [doctl compute droplet-action snapshot ID --snapshot-name NAME]
  - name: delete
    severity: high
    fallback: true
    reason: This deletes a DigitalOcean resource, for good.
    alternative: doctl account get
    advice: That shows the team. Check the resource with its get command, and ask the user.
    match:
      - program: doctl
        subcommand: "** delete|del|rm|delete-manifest|delete-tag|dt"
        not: {argument: auth|kubeconfig|get|create|list}
      - {request: {method: DELETE, host: api.digitalocean.com}}
    examples:
      match: [doctl apps delete 1a2b, doctl compute domain records delete shop.example 1]
      pass: [doctl apps list, doctl k8s cluster kubeconfig rm live]
