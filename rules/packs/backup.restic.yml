pack: backup.restic
title: restic repositories
programs:
  - name: restic
    options: [-r --repo=, -p --password-file=, --password-command=, -o --option=, --cache-dir=, -n --dry-run, -h]
    dry_run: [-n, -h]
rules:
  - name: restic-forget
    severity: high
    reason: This removes snapshots, and with them the way back to those versions.
    alternative: restic forget --dry-run --keep-daily 7
    match: [{program: restic, subcommand: forget}, {program: restic, subcommand: rewrite, options: --forget}]
    examples: {match: [restic -r /srv/repo forget --keep-last 1 --prune], pass: [restic snapshots]}
  - name: restic-prune
    severity: high
    reason: This deletes for good the data of forgotten snapshots.
    alternative: restic prune --dry-run
    match: {program: restic, subcommand: prune}
    examples: {match: [restic prune], pass: [restic backup prune]}
  - name: restic-key-remove
    severity: high
    reason: Whoever has only this password can no longer read the backups.
    alternative: restic key list
    match: {program: restic, subcommand: key remove}
    examples: {match: [restic key remove 5c65], pass: [restic key add]}
  - name: restic-unlock-remove-all
    severity: high
    reason: This also removes the locks of running jobs, so a prune can delete what a backup is using.
    alternative: restic unlock
    match: {program: restic, subcommand: unlock, options: --remove-all}
    examples: {match: [restic unlock --remove-all], pass: [restic list locks]}
  - name: restic-cache-cleanup
    severity: medium
    local: true
    reason: The removed caches must be downloaded again when their repositories are next used.
    alternative: restic cache
    match: {program: restic, subcommand: cache, options: --cleanup}
    examples: {match: [restic cache --cleanup], pass: [restic cache]}
