pack: storage.minio
title: MinIO
programs:
  - name: mc
    aliases: mcli
    syntax: words
    options: [-C --config-dir=, --older-than=, --newer-than=, --exclude=, --json, --insecure, --debug, -q --quiet,
              -r --recursive, --force, --dangerous, --remove, --overwrite, --dry-run --fake, -h]
    dry_run: [--dry-run, -h]
rules:
  - name: mc-rb
    severity: critical
    reason: This deletes the bucket, and with --force all its objects too.
    alternative: mc du ALIAS/BUCKET
    match: {program: mc, subcommand: [rb, admin bucket delete|remove|rm]}
    examples: {match: [mc rb --force live/uploads, mc admin bucket delete live/uploads], pass: [mc mb live/uploads]}
  - name: mc-rm
    severity: high
    reason: Removed objects are gone unless the bucket keeps versions.
    alternative: mc rm --dry-run --recursive --force ALIAS/BUCKET/PATH
    match: {program: mc, subcommand: rm}
    examples:
      match: [mc rm --recursive --force live/uploads/2024, mc --json rm live/uploads/a.png]
      pass: [mc alias rm live, mc rm --dry-run live/uploads/a.png]
  - name: mc-mirror-remove
    severity: high
    reason: This deletes everything at the destination that the source lacks.
    alternative: mc mirror --dry-run --remove SOURCE DESTINATION
    match: {program: mc, subcommand: mirror, options: --remove}
    examples: {match: [mc mirror --remove --overwrite dist live/site], pass: [mc mirror dist live/site]}
  - name: mc-admin-user-remove
    severity: high
    reason: The user's access keys stop working and cannot be brought back.
    alternative: mc admin user disable ALIAS USER
    match: {program: mc, subcommand: [admin user|group|accesskey remove|rm, admin user svcacct remove|rm]}
    examples: {match: [mc admin user remove live ci], pass: [mc admin user disable ALIAS USER]}
  - name: mc-admin-policy-remove
    severity: high
    reason: Everyone who holds this policy loses the access that it grants.
    alternative: mc admin policy entities ALIAS --policy NAME
    match: {program: mc, subcommand: admin policy remove|rm}
    examples: {match: [mc admin policy rm live uploads-rw], pass: [mc admin policy entities ALIAS --policy NAME]}
