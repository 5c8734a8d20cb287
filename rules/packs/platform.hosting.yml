pack: platform.hosting
title: Other hosting platforms
rules:
  - name: destroy
    severity: critical
    reason: This destroys a hosted app, server or database with all its data.
    alternative: ["dokku apps:report NAME", turso db show NAME, linode-cli linodes view ID, linode linodes view ID,
                  vultr-cli instance get ID, scw instance server get ID, eb status, eksctl get cluster]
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
  - name: api-delete
    severity: high
    reason: This deletes a hosted project, server or repository, or a part of one, and the platform keeps no copy.
    alternative: curl URL
    advice: A GET of the same URL shows what it is.
    match:
      request:
        method: DELETE
        host: [api.supabase.com|app.terraform.io|api.linode.com|api.vultr.com|api.scaleway.com|api.turso.tech,
               api.bitbucket.org|hub.docker.com|cloud.mongodb.com]
        path: "!*/comments/*|*/approve"
    examples:
      match: [curl -X DELETE https://api.supabase.com/v1/projects/shop]
      pass: [curl https://api.supabase.com/v1/projects/shop]
