pack: platform.kamal
title: Kamal
programs:
  - name: kamal
    distinctive: true
    options: [-d --destination=, -c --config-file=, -h --hosts=, -r --roles=, --version=, -y --confirmed,
              -i --interactive, --reuse, -p --primary, -q --quiet, -v --verbose]
    subcommands:
      - name: [app, server]
        subcommands: [{name: exec, runs: [{code: operands, join: true, place: remote}]}]
      - name: accessory
        subcommands: [{name: exec, runs: [{code: "operands[1:]", join: true, place: remote}]}]
rules:
  - name: remove
    severity: critical
    reason: This removes the app, the proxy and every accessory from the servers, data folders included.
    alternative: kamal details
    match: {program: kamal, subcommand: remove}
    examples: {match: [kamal remove -y, bin/kamal -d production remove], pass: [kamal help remove]}
  - name: accessory-remove
    severity: critical
    reason: This deletes the accessory's data folders on the server, such as a database's files.
    alternative: kamal accessory reboot NAME
    advice: That replaces the container and keeps the data.
    match: {program: kamal, subcommand: accessory remove|remove_service_directory}
    examples: {match: [kamal accessory remove mysql -y], pass: [kamal accessory reboot NAME]}
  - name: app-remove
    severity: high
    reason: This takes the site down and removes the images that a rollback needs.
    alternative: kamal app details
    match: {program: kamal, subcommand: app|proxy|traefik remove}
    examples: {match: [kamal app remove -d production], pass: [kamal app details]}
  - name: stop
    severity: medium
    reason: The site or accessory is down until it is started again.
    alternative: kamal details
    match: {program: kamal, subcommand: app|proxy|accessory stop}
    examples: {match: [kamal app stop], pass: [kamal details]}
