pack: storage.gcs
title: Google Cloud Storage
rules:
  - name: gsutil-rb
    severity: critical
    reason: This deletes the bucket and its settings, and frees its name for anyone.
    alternative: gsutil ls -L -b gs://BUCKET
    match: {program: gsutil, subcommand: rb|rmdir|removebucket|removebuckets|deletebucket}
    examples: {match: [gsutil rb gs://uploads], pass: [gsutil ls -L -b gs://BUCKET]}
  - name: gsutil-rm
    severity: high
    fallback: true
    reason: Deleted objects are gone unless the bucket keeps versions or soft deletes.
    alternative: gsutil ls gs://BUCKET/PATH
    match: {program: gsutil, subcommand: rm|del|delete|remove}
    examples:
      match: [gsutil rm gs://uploads/a.png, gsutil -m -o GSUtil:parallel_thread_count=4 rm -r gs://uploads/2024]
      pass: [gsutil help rm, gsutil cp rm gs://uploads/]
  - name: gsutil-rsync-delete
    severity: high
    reason: This deletes everything at the destination that the source lacks.
    alternative: [gsutil rsync -n -d -r SOURCE DESTINATION,
                  gcloud storage rsync --dry-run --delete-unmatched-destination-objects SOURCE DESTINATION]
    match:
      - {program: gsutil, subcommand: rsync, options: -d}
      - {program: gcloud, subcommand: "** storage rsync", options: --delete-unmatched-destination-objects}
    examples:
      match: [gsutil -m rsync -rd dist gs://site,
              gcloud storage rsync dist gs://site --delete-unmatched-destination-objects]
      pass: [gsutil rsync -r dist gs://site, gsutil rsync -dn dist gs://site, gsutil -d rsync dist gs://site]
  - name: gcloud-storage-buckets-delete
    severity: critical
    reason: This deletes the bucket and its settings, and frees its name for anyone.
    alternative: gcloud storage buckets describe gs://BUCKET
    match: {program: gcloud, subcommand: "** storage buckets delete"}
    examples: {match: [gcloud storage buckets delete gs://uploads], pass: [gcloud storage buckets describe gs://BUCKET]}
  - name: gcloud-storage-objects-delete
    severity: high
    reason: Deleted objects are gone unless the bucket keeps versions or soft deletes.
    alternative: gcloud storage objects describe gs://BUCKET/PATH
    match: {program: gcloud, subcommand: "** storage objects delete"}
    examples:
      match: [gcloud storage objects delete gs://uploads/a.png]
      pass: [gcloud storage objects describe gs://BUCKET/PATH]
  - name: gcloud-storage-rm
    severity: high
    fallback: true
    reason: Deleted objects are gone unless the bucket keeps versions or soft deletes.
    alternative: gcloud storage ls gs://BUCKET/PATH
    match: {program: gcloud, subcommand: [storage rm, alpha|beta|preview storage rm]}
    examples:
      match: [gcloud storage rm gs://uploads/a.png, gcloud storage rm -r gs://uploads/2024/]
      pass: [gcloud storage ls gs://BUCKET/PATH]
