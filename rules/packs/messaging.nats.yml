pack: messaging.nats
title: NATS
programs:
  - name: nats
    options: [-s --server=, --context=, --creds=, --user=, --password=, --js-domain=, -f --force, -h]
    dry_run: -h
rules:
  - name: nats-stream-delete
    severity: high
    reason: This deletes the stream with its messages and consumers.
    alternative: nats stream backup NAME FOLDER
    match: {program: nats, subcommand: stream|str|s rm|delete|del}
    examples:
      match: [nats stream rm ORDERS -f, nats -s nats://mq:4222 str delete ORDERS]
      pass: [nats stream backup NAME FOLDER]
  - name: nats-stream-purge
    severity: high
    reason: This deletes the stream's messages, whether or not they were consumed.
    alternative: nats stream backup NAME FOLDER
    match: {program: nats, subcommand: stream|str|s purge}
    examples: {match: [nats stream purge ORDERS --force], pass: [nats stream backup NAME FOLDER]}
  - name: nats-consumer-delete
    severity: high
    reason: The consumer's place in the stream and its pending acknowledgements are lost.
    alternative: nats consumer info STREAM NAME
    match: {program: nats, subcommand: consumer|con|c rm|delete|del}
    examples: {match: [nats consumer rm ORDERS billing], pass: [nats consumer info STREAM NAME]}
  - name: nats-kv-delete
    severity: high
    reason: This deletes the key or, when none is named, the whole bucket.
    alternative: nats kv history BUCKET KEY
    match: {program: nats, subcommand: kv rm|del|delete|purge}
    examples: {match: [nats kv del settings, nats kv purge settings theme], pass: [nats kv history BUCKET KEY]}
  - name: nats-object-delete
    severity: high
    reason: This deletes the object or, when none is named, the whole bucket.
    alternative: nats object ls BUCKET
    match: {program: nats, subcommand: object|obj rm|del|delete}
    examples: {match: [nats object del uploads a.png], pass: [nats object ls BUCKET]}
  - name: nats-account-delete
    severity: critical
    reason: This deletes the account, and with it its users' access and their streams.
    alternative: [nats account backup FOLDER, nsc describe account NAME]
    match:
      - {program: nats, subcommand: [account rm|del|delete, auth account rm|del|delete, server account purge]}
      - {program: nsc, subcommand: delete account}
    examples: {match: [nats account delete shop, nsc delete account -n shop], pass: [nats account backup FOLDER]}
