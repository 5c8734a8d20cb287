pack: platform.firebase
title: Firebase
programs:
  - name: firebase
    aliases: firebase-tools
    distinctive: true
    options: [-P --project=, --token=, --account=, -c --config=, --instance=, --database=, -r --recursive, -f --force,
              -d --data=, --only=, --import=, --all-collections, -h]
    dry_run: -h
    subcommands: [{name: "emulators:exec", runs: [{code: "operands[0]"}]}]
rules:
  - name: database-delete
    severity: critical
    reason: This deletes all the data of a Firestore or Realtime database.
    alternative: gcloud firestore export gs://BUCKET
    match:
      - {program: firebase, subcommand: firestore:databases:delete}
      - {program: firebase, subcommand: firestore:delete, options: --all-collections}
      - {program: firebase, subcommand: database:remove|database:set, first_operand: /}
    examples:
      match: [firebase firestore:delete --all-collections -f, firebase -P shop database:remove /]
      pass: [firebase database:get /]
  - name: delete
    severity: high
    fallback: true
    reason: This deletes or replaces live data, functions or a site, and Firebase keeps no copy.
    alternative: firebase use
    advice: That shows the project. Try it on the emulators, or ask the user.
    match:
      program: firebase
      subcommand: "*:delete|*:destroy|*:uninstall|firestore:bulkdelete|database:remove|database:set|hosting:disable"
      not: {argument: hosting:channel:delete}
    examples:
      match: [firebase firestore:delete users -r, firebase functions:delete resize, firebase database:remove /users]
      pass: [firebase hosting:channel:delete preview, firebase deploy]
