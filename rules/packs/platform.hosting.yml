pack: platform.hosting
title: Other hosting platforms
programs:
  - name: dokku
    subcommands: [{name: run, options_until: 2, runs: [{command: "operands[1:]", place: container}]}]
  - name: turso
    runs: [{code: "operands[3]|stdin", when: {subcommand: db shell}, language: sql, dialect: sqlite}]
rules:
  - name: destroy
    severity: critical
    reason: This destroys a hosted app, server, database, volume or repository with all its data.
    alternative: ["dokku apps:report NAME", turso db show NAME, linode-cli linodes view ID, linode linodes view ID,
                  vultr-cli instance get ID, scw instance server get ID, eb status, eksctl get cluster,
                  npx convex export --path backup.zip, modal volume ls NAME, hf download REPOSITORY,
                  huggingface-cli download REPOSITORY]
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
      - {program: convex, subcommand: import, options: --replace|--replace-all}
      - {program: modal, subcommand: volume|environment delete}
      - {program: [hf, huggingface-cli], subcommand: repo|repos delete}
    examples:
      match: [dokku apps:destroy shop, turso db destroy shop --yes, linode-cli linodes delete 4711,
              eb terminate shop-live, eksctl delete cluster --name live, npx convex import --replace-all old.zip]
      pass: [turso db show shop, eb status]
  - name: delete
    severity: high
    reason: The app loses this variable, secret or folder, and the platform keeps no copy.
    alternative: [npx convex env get NAME, modal secret list]
    match:
      - {program: convex, subcommand: env remove|rm|unset}
      - {program: modal, subcommand: [secret|dict|queue delete, volume rm]}
    examples: {match: [npx convex env rm API_KEY --prod, modal secret delete db], pass: [npx convex env list]}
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
