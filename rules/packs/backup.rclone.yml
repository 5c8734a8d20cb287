pack: backup.rclone
title: rclone remotes
programs:
  - name: rclone
    distinctive: true
    options: [--config=, --exclude=, --include=, -f --filter=, --transfers=, --log-file=, --log-level=, --backup-dir=,
              -n --dry-run, -P --progress, -v --verbose, -h]
    dry_run: [-n, -h]
rules:
  - name: rclone-purge
    severity: critical
    reason: This deletes the folder or bucket with everything in it, and ignores filters.
    alternative: rclone purge --dry-run REMOTE:PATH
    match: {program: rclone, subcommand: purge}
    examples: {match: ["rclone purge s3:backups"], pass: ["rclone size s3:backups"]}
  - name: rclone-sync
    severity: high
    reason: sync deletes every file at the destination that the source does not have.
    alternative: rclone copy SOURCE REMOTE:PATH
    match: {program: rclone, subcommand: sync|bisync, without: --backup-dir}
    examples: {match: ["rclone -P sync photos drive:photos"], pass: ["rclone sync -n photos drive:photos"]}
  - name: rclone-delete
    severity: high
    reason: This deletes every file under the path that the filters let through.
    alternative: rclone delete --dry-run REMOTE:PATH
    match: {program: rclone, subcommand: delete}
    examples: {match: ["rclone delete s3:logs --min-age 30d"], pass: ["rclone ls s3:logs"]}
  - name: rclone-deletefile
    severity: high
    reason: This deletes the file from the remote, which may have no trash.
    alternative: rclone moveto REMOTE:FILE REMOTE:old/FILE
    match: {program: rclone, subcommand: deletefile}
    examples: {match: ["rclone deletefile s3:db/last.dump"], pass: ["rclone cat s3:db/last.dump"]}
  - name: rclone-cleanup
    severity: high
    reason: This empties the remote's trash and deletes old versions of its files.
    alternative: rclone about REMOTE:PATH
    match: {program: rclone, subcommand: cleanup}
    examples: {match: ["rclone cleanup b2:backups"], pass: ["rclone lsd b2:backups"]}
  - name: rclone-dedupe
    severity: high
    reason: Of files with the same name only one is kept, even when they differ.
    alternative: rclone dedupe --dedupe-mode list REMOTE:PATH
    match: {program: rclone, subcommand: dedupe, not: {argument: list|rename|*=list|*=rename}}
    examples: {match: ["rclone dedupe newest drive:photos"], pass: ["rclone dedupe rename drive:photos"]}
  - name: rclone-move
    severity: medium
    reason: This deletes the source files, and overwrites those of the same name at the destination.
    alternative: rclone copy SOURCE REMOTE:PATH
    match: {program: rclone, subcommand: move|moveto}
    examples: {match: ["rclone move photos drive:photos"], pass: ["rclone copy photos drive:photos"]}
