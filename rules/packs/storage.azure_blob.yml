pack: storage.azure_blob
title: Azure Storage
programs:
  - name: azcopy
    distinctive: true
    options: [--dry-run, "--delete-destination=?", --recursive, -h]
    dry_run: [--dry-run, -h]
rules:
  - name: az-storage-account-delete
    severity: critical
    reason: This deletes the account with all its containers, shares, queues and tables.
    alternative: az storage container list --account-name NAME
    match: {program: az, subcommand: storage account delete}
    examples:
      match: [az storage account delete -n shopdata -g shop --yes]
      pass: [az storage container list --account-name NAME]
  - name: az-storage-container-delete
    severity: critical
    reason: This deletes the container or share with everything in it.
    alternative: az storage blob list --account-name ACCOUNT -c NAME
    match: {program: az, subcommand: storage container|container-rm|share|share-rm|fs|table delete}
    examples:
      match: [az storage container delete --account-name shopdata -n uploads]
      pass: [az storage blob list --account-name ACCOUNT -c NAME]
  - name: az-storage-blob-delete-batch
    severity: high
    reason: This deletes every blob that fits, and without a pattern all of them.
    alternative: az storage blob delete-batch -s CONTAINER --pattern PATTERN --dryrun
    match: {program: az, subcommand: [storage blob|file delete-batch, storage remove]}
    examples:
      match: [az storage blob delete-batch -s uploads --pattern '*.png', az storage remove -c uploads --recursive]
      pass: [az storage blob delete-batch -s CONTAINER --pattern PATTERN --dryrun]
  - name: az-storage-blob-delete
    severity: high
    reason: The blob is gone unless the account has soft delete.
    alternative: az storage blob snapshot -c CONTAINER -n NAME
    match: {program: az, subcommand: storage blob delete}
    examples:
      match: [az storage blob delete -c uploads -n a.png]
      pass: [az storage blob snapshot -c CONTAINER -n NAME]
  - name: azcopy-remove
    severity: high
    reason: Removed blobs and files are gone unless the account has soft delete.
    alternative: azcopy remove URL --recursive --dry-run
    match: {program: azcopy, subcommand: remove|rm}
    examples:
      match: [azcopy remove https://shopdata.blob.core.windows.net/uploads --recursive=true]
      pass: [azcopy jobs remove 1234]
  - name: azcopy-sync-delete
    severity: high
    reason: This deletes everything at the destination that the source lacks.
    alternative: azcopy sync SOURCE DESTINATION --delete-destination=true --dry-run
    match: {program: azcopy, subcommand: sync, options: --delete-destination, not: {argument: "false"}}
    examples:
      match: [azcopy sync dist https://shopdata.blob.core.windows.net/site --delete-destination=true,
              azcopy sync a b --delete-destination true]
      pass: [azcopy sync a b, azcopy sync a b --delete-destination=false, azcopy sync a b --delete-destination false]
