pack: backup.velero
title: Velero's cluster backups
programs:
  - {name: velero, options: [-n --namespace=, --kubeconfig=, --kubecontext=, -h], dry_run: -h}
rules:
  - name: velero-backup-delete
    severity: high
    reason: This deletes the backup from object storage, with its volume snapshots.
    alternative: velero backup describe NAME
    match: {program: velero, subcommand: [backup|backups delete, delete backup|backups]}
    examples: {match: [velero backup delete nightly --confirm, velero delete backup --all], pass: [velero backup get]}
  - name: velero-schedule-delete
    severity: high
    reason: No more backups are taken, and nothing reports that they have stopped.
    alternative: velero schedule pause NAME
    match: {program: velero, subcommand: [schedule|schedules delete, delete schedule|schedules]}
    examples: {match: [velero schedule delete nightly], pass: [velero schedule get]}
  - name: velero-restore-delete
    severity: medium
    reason: This deletes the record and logs of a restore.
    alternative: velero restore logs NAME
    match: {program: velero, subcommand: [restore|restores delete, delete restore|restores]}
    examples: {match: [velero restore delete r1], pass: [velero restore get]}
  - name: velero-location-delete
    severity: high
    reason: The cluster can no longer take or restore the backups that are kept in this location.
    alternative: velero backup-location get
    match: {program: velero, subcommand: backup-location|snapshot-location delete}
    examples: {match: [velero backup-location delete default], pass: [velero snapshot-location get]}
  - name: velero-uninstall
    severity: high
    reason: This removes Velero with its schedules and its record of backups.
    alternative: velero schedule get -o yaml
    match: {program: velero, subcommand: uninstall}
    examples: {match: [velero uninstall --force], pass: [velero version]}
