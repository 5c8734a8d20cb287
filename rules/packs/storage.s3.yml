pack: storage.s3
title: Amazon S3 and stores that speak its protocol
programs:
  - name: s3cmd
    options: [-c --config=, -r --recursive, -f --force, -n --dry-run, --delete-removed, --exclude=, --include=, -h]
    dry_run: [-n, -h]
  - name: s5cmd
    syntax: words
    options: [--endpoint-url=, --profile=, --numworkers=, --log=, --exclude=, --dry-run, --delete, -h]
    dry_run: [--dry-run, -h]
rules:
  - name: s3-rb
    severity: critical
    reason: This deletes the bucket, with --force all its objects too, and frees its name for anyone.
    alternative: ["aws s3 ls s3://BUCKET --recursive --summarize", "s3cmd ls -r s3://BUCKET", "s5cmd ls s3://BUCKET"]
    match: [{program: aws, subcommand: s3 rb}, {program: [s3cmd, s5cmd], subcommand: rb}]
    examples:
      match: [aws s3 rb s3://uploads --force, s3cmd rb s3://uploads]
      pass: [aws s3 mb s3://uploads, aws s3 rb help]
  - name: s3-rm
    severity: high
    fallback: true
    reason: Deleted objects are gone unless the bucket keeps versions.
    alternative: ["aws s3 rm s3://BUCKET/KEY --dryrun", "s3cmd del --dry-run s3://BUCKET/KEY",
                  "s5cmd --dry-run rm s3://BUCKET/KEY"]
    match: [{program: aws, subcommand: s3 rm}, {program: [s3cmd, s5cmd], subcommand: rm|del}]
    examples:
      match: [aws s3 rm s3://uploads/a.png, aws s3 rm --recursive s3://uploads/2024/, s3cmd del -r s3://uploads/2024/]
      pass: [aws s3 rm --dryrun s3://uploads/a.png, aws s3 ls s3://uploads/rm]
  - name: s3-sync-delete
    severity: high
    reason: This deletes everything at the destination that the source lacks.
    alternative: [aws s3 sync SOURCE DESTINATION --delete --dryrun,
                  s3cmd sync --dry-run --delete-removed SOURCE DESTINATION,
                  s5cmd --dry-run sync --delete SOURCE DESTINATION]
    match:
      - {program: aws, subcommand: s3 sync, options: --delete}
      - {program: [s3cmd, s5cmd], subcommand: sync, options: --delete-removed|--delete}
    examples:
      match: [aws s3 sync dist s3://site --delete, s3cmd sync --delete-removed dist/ s3://site]
      pass: [aws s3 sync dist s3://site, aws s3 sync --delete --dryrun dist s3://site]
  - name: s3-mv-recursive
    severity: medium
    reason: This deletes everything under the source once it is copied, and overwrites what the destination holds.
    alternative: aws s3 cp SOURCE DESTINATION --recursive
    advice: Check the copy before deleting the source.
    match: {program: aws, subcommand: s3 mv, options: --recursive}
    examples:
      match: [aws s3 mv s3://uploads s3://archive --recursive]
      pass: [aws s3 mv s3://uploads/a.png s3://uploads/b.png, aws s3 mv --recursive --dryrun s3://uploads .]
  - name: s3api-delete-bucket
    severity: critical
    reason: This deletes the bucket and its settings, and frees its name for anyone.
    alternative: aws s3api list-object-versions --bucket BUCKET
    match: {program: aws, subcommand: s3api|s3control delete-bucket}
    examples:
      match: [aws s3api delete-bucket --bucket uploads, aws s3api delete-bucket --bucket help]
      pass: [aws s3api list-object-versions --bucket BUCKET]
  - name: s3api-delete-object
    severity: high
    reason: The object is gone unless the bucket keeps versions, and a named version is gone for good.
    alternative: aws s3api get-bucket-versioning --bucket BUCKET
    match: {program: aws, subcommand: s3api delete-object}
    examples:
      match: [aws s3api delete-object --bucket uploads --key a.png]
      pass: [aws s3api get-bucket-versioning --bucket BUCKET]
  - name: s3api-delete-objects
    severity: high
    reason: This deletes up to a thousand objects or versions at once.
    alternative: aws s3api get-bucket-versioning --bucket BUCKET
    match: {program: aws, subcommand: s3api delete-objects}
    examples:
      match: [aws s3api delete-objects --bucket uploads --delete file://keys.json]
      pass: [aws s3api get-bucket-versioning --bucket BUCKET]
