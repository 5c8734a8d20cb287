pack: backup.borg
title: Borg repositories
programs:
  - name: borg
    options: [-r --repo=, --remote-path=, --rsh=, --lock-wait=, -a --glob-archives=, -P --prefix=, -e --exclude=,
              -n --dry-run, -h]
    dry_run: [-n, -h]
rules:
  - name: borg-delete
    severity: critical
    reason: This deletes archives, or the whole repository, which may hold the only other copy of the data.
    alternative: borg delete --dry-run --list REPOSITORY::ARCHIVE
    match: {program: borg, subcommand: delete|repo-delete|rdelete, without: --cache-only}
    examples: {match: ["borg delete /srv/repo::monday"], pass: [borg delete --cache-only /srv/repo]}
  - name: borg-prune
    severity: high
    reason: This deletes every archive that the retention options do not keep.
    alternative: borg prune --dry-run --list --keep-daily 7 REPOSITORY
    match: {program: borg, subcommand: prune}
    examples: {match: [borg prune --keep-last 1 /srv/repo], pass: [borg prune -nv --keep-last 1 /srv/repo]}
  - name: borg-compact
    severity: medium
    reason: After compaction the deleted archives can no longer be brought back.
    alternative: borg list REPOSITORY
    match: {program: borg, subcommand: compact}
    examples: {match: [borg compact /srv/repo], pass: [borg info /srv/repo]}
  - name: borg-recreate
    severity: high
    reason: This rewrites existing archives, and drops from them whatever it excludes.
    alternative: borg recreate --dry-run --list REPOSITORY
    match: {program: borg, subcommand: recreate}
    examples: {match: [borg recreate --exclude logs /srv/repo], pass: ["borg create /srv/repo::today src"]}
  - name: borg-break-lock
    severity: high
    reason: If another borg is still at work, two writers corrupt the repository.
    alternative: pgrep -a borg
    match: {program: borg, subcommand: break-lock}
    examples: {match: [borg break-lock /srv/repo], pass: [borg help break-lock]}
