pack: cloud.gcp
title: Google Cloud
anchors:
  # After one of these verbs, a word such as `delete` is a name or a value.
  - &other-verbs
    - "** list|describe|create|update|read|search|cp|ls|cat|ssh|scp|add-*|set-*|get-* ** delete|destroy|purge"
    - "** set|unset|reset|restart|enable|disable|export|import|patch|connect|resize|snapshot ** delete|destroy|purge"
    - "** call|execute|submit|publish|start|stop|pause|resume|access ** delete|destroy|purge"
    - "** run|functions|app|workflows|jobs run|deploy ** delete|destroy|purge"
rules:
  - name: compute-delete
    severity: high
    reason: This deletes the virtual machine and, by default, its boot disk.
    alternative: gcloud compute instances stop NAME
    match: {program: gcloud, subcommand: "** compute instances delete"}
    examples:
      match: [gcloud compute instances delete trainer --zone us-east1-b -q,
              gcloud --project shop beta compute instances delete a]
      pass: [gcloud compute instances list, gcloud help compute instances delete]
  - name: disk-delete
    severity: critical
    reason: This deletes the disk or file share with all its data.
    alternative: gcloud compute disks snapshot NAME
    match: {program: gcloud, subcommand: ["** compute disks delete", "** filestore instances delete"]}
    examples:
      match: [gcloud compute disks delete data-1 --zone us-east1-b]
      pass: [gcloud compute disks snapshot NAME]
  - name: sql-delete
    severity: critical
    reason: This deletes a database, or a whole server with its backups.
    alternative: gcloud sql export sql INSTANCE gs://BUCKET/dump.sql --database NAME
    match:
      program: gcloud
      subcommand: ["** sql|spanner instances|databases delete", "** bigtable instances|tables delete",
                   "** alloydb clusters delete", "** redis instances|clusters delete"]
    examples:
      match: [gcloud sql instances delete shop, gcloud spanner databases delete orders --instance main]
      pass: [gcloud sql export sql INSTANCE gs://BUCKET/dump.sql --database NAME]
  - name: sql-overwrite
    severity: high
    reason: Restoring a backup replaces all the data that the instance holds now.
    alternative: gcloud sql instances clone SOURCE COPY
    match: {program: gcloud, subcommand: ["** sql backups restore", "** sql instances restore-backup"]}
    examples:
      match: [gcloud sql backups restore 1700 --restore-instance shop]
      pass: [gcloud sql instances clone SOURCE COPY]
  - name: gsutil-rm-recursive
    severity: critical
    reason: This deletes every object in the bucket, with all its versions.
    alternative: ["gsutil ls -r gs://BUCKET", "gcloud storage ls --recursive gs://BUCKET"]
    advice: Then name the prefix that you mean.
    match:
      - {program: gsutil, subcommand: rm|del|delete|remove, options: -r, operand: [gs://*, "!gs://*/*[!*]*"]}
      - {program: gcloud, subcommand: "** storage rm", options: -r, operand: [gs://*, "!gs://*/*[!*]*"]}
    examples:
      match: [gsutil -m rm -r gs://uploads, gcloud storage rm --recursive 'gs://uploads/**']
      pass: [gsutil rm -r gs://uploads/tmp/]
  - name: gke-delete
    severity: critical
    reason: This deletes the cluster with its nodes and every workload in it.
    alternative: gcloud container clusters describe NAME
    match: {program: gcloud, subcommand: "** container clusters delete"}
    examples:
      match: [gcloud container clusters delete live --region europe-west1]
      pass: [gcloud container clusters get-credentials live]
  - name: project-delete
    severity: critical
    reason: This shuts down the project and every resource in it.
    alternative: gcloud projects describe PROJECT
    match: {program: gcloud, subcommand: [projects delete, alpha|beta|preview projects delete]}
    examples: {match: [gcloud projects delete shop-live --quiet], pass: [gcloud projects undelete shop-live]}
  - name: functions-delete
    severity: high
    reason: This deletes the function with its triggers and settings.
    alternative: gcloud functions describe NAME
    match: {program: gcloud, subcommand: "** functions delete"}
    examples: {match: [gcloud functions delete resize --region us-central1], pass: [gcloud functions describe NAME]}
  - name: pubsub-delete
    severity: high
    reason: Messages that were not delivered yet are lost with the topic or subscription.
    alternative: gcloud pubsub topics list-subscriptions TOPIC
    match: {program: gcloud, subcommand: "** pubsub topics|subscriptions delete"}
    examples:
      match: [gcloud pubsub topics delete orders, gcloud pubsub subscriptions delete orders-worker]
      pass: [gcloud pubsub topics list-subscriptions TOPIC]
  - name: firestore-delete
    severity: critical
    reason: This deletes a Firestore database, or whole collections of it.
    alternative: gcloud firestore export gs://BUCKET
    match: {program: gcloud, subcommand: ["** firestore databases delete", "** firestore bulk-delete|delete"]}
    examples:
      match: [gcloud firestore databases delete --database shop, gcloud firestore bulk-delete --collection-ids users]
      pass: [gcloud firestore export gs://BUCKET]
  - name: container-images-delete
    severity: high
    reason: Deployments that pin this image can no longer start or roll back.
    alternative: gcloud container images list-tags IMAGE
    match: {program: gcloud, subcommand: "** container images delete"}
    examples:
      match: [gcloud container images delete gcr.io/shop/api:v1 --force-delete-tags]
      pass: [gcloud container images list-tags IMAGE]
  - name: artifacts-docker-images-delete
    severity: high
    reason: Deployments that pin this image can no longer start or roll back.
    alternative: gcloud artifacts docker images list REPOSITORY --include-tags
    match: {program: gcloud, subcommand: "** artifacts docker images delete"}
    examples:
      match: [gcloud artifacts docker images delete us-docker.pkg.dev/shop/main/api]
      pass: [gcloud artifacts docker images list REPOSITORY --include-tags]
  - name: artifacts-repositories-delete
    severity: critical
    reason: This deletes the repository with every package or commit in it.
    alternative: gcloud artifacts packages list --repository NAME
    match: {program: gcloud, subcommand: ["** artifacts repositories delete", "** source repos delete"]}
    examples:
      match: [gcloud artifacts repositories delete main --location us]
      pass: [gcloud artifacts packages list --repository NAME]
  - name: kms-key-destroy
    severity: critical
    reason: Once the key is destroyed, nothing that it encrypted can be read again.
    alternative: gcloud kms keys versions disable VERSION --key KEY --keyring RING
    match: {program: gcloud, subcommand: "** kms keys versions destroy"}
    examples:
      match: [gcloud kms keys versions destroy 1 --key main --keyring shop]
      pass: [gcloud kms keys versions disable VERSION --key KEY --keyring RING]
  - name: delete
    severity: high
    fallback: true
    reason: This deletes a Google Cloud resource, and most cannot be restored.
    alternative: gcloud config list
    advice: That shows the project. Check the resource with its describe command, and ask the user.
    match:
      - program: gcloud
        all:
          - subcommand: ["** delete|destroy|purge|bulk-delete|batch-delete",
                         "** delete-instances|delete-version|delete-revision|delete-all|delete-now"]
        not: [{subcommand: *other-verbs}, {subcommand: "** config configurations"}]
      - {request: {method: DELETE, host: "*.googleapis.com"}}
    examples:
      match: [gcloud run services delete api, gcloud secrets versions destroy 3 --secret db,
              gcloud alpha dns managed-zones delete shop,
              curl -X DELETE https://storage.googleapis.com/storage/v1/b/uploads]
      pass: [gcloud run services describe delete, gcloud run jobs execute purge, gcloud run deploy purge,
             gcloud logging read delete, gcloud config configurations delete old, gcloud run services delete -h]
