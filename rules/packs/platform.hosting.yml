pack: platform.hosting
title: Other hosting platforms
rules:
  - name: destroy
    severity: critical
    reason: This destroys a hosted app, server or database with all its data.
    alternative: dokku postgres:export NAME
    advice: Export the data with the platform's own command, and leave the deletion to the user.
    match:
      - program: dokku
        subcommand: apps:destroy|postgres:destroy|mysql:destroy|mariadb:destroy|mongo:destroy|redis:destroy
      - {program: turso, subcommand: db|group destroy}
      - program: [linode-cli, linode]
        subcommand: [linodes|volumes delete|rm|rebuild, lke cluster-delete, databases *-delete]
      - {program: vultr-cli, subcommand: instance|block-storage|database|kubernetes delete|destroy}
      - program: scw
        subcommand: [instance server|volume delete|terminate, rdb instance|database delete, k8s cluster delete]
      - {program: eb, subcommand: terminate}
      - {program: eksctl, subcommand: delete cluster}
    examples:
      match: [dokku apps:destroy shop, turso db destroy shop --yes, linode-cli linodes delete 4711,
              eb terminate shop-live, eksctl delete cluster --name live]
      pass: [turso db show shop, eb status]
