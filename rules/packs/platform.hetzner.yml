pack: platform.hetzner
title: Hetzner Cloud
programs:
  - name: hcloud
    distinctive: true
    options: [--context=, --config=, -o --output=, -h]
    dry_run: [-h, {first_operand: help}]
rules:
  - name: data-delete
    severity: critical
    reason: This erases a server's disk or a volume with all its data.
    alternative: hcloud server create-image --type snapshot SERVER
    match: {program: hcloud, subcommand: [server delete|rebuild, volume|storage-box delete]}
    examples:
      match: [hcloud server delete web-1, hcloud server rebuild web-1 --image debian-12]
      pass: [hcloud server create-image --type snapshot SERVER]
  - name: delete
    severity: high
    fallback: true
    reason: This deletes a Hetzner resource, for good.
    alternative: hcloud context active
    advice: That shows the project. Check the resource with its describe command, and ask the user.
    match:
      - {program: hcloud, subcommand: "* delete", not: {argument: context}}
      - {request: {method: DELETE, host: api.hetzner.cloud|dns.hetzner.com}}
    examples: {match: [hcloud image delete 4711, hcloud load-balancer delete web], pass: [hcloud context delete old]}
