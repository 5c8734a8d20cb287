pack: messaging.kafka
title: Kafka and Redpanda
programs:
  - {name: kafka-topics, aliases: kafka-topics.sh, abbreviations: true, options: [--delete, --delete-config=]}
  - {name: kafka-consumer-groups, aliases: kafka-consumer-groups.sh, dry_run: --dry-run}
  - {name: kafka-configs, aliases: kafka-configs.sh}
  - {name: kafka-acls, aliases: kafka-acls.sh}
  - {name: kafka-delete-records, aliases: kafka-delete-records.sh}
  - name: rpk
    options: [-X=, --brokers=, --profile=, --config=, -d --dry --dry-run, -h]
    dry_run: [--dry-run, -h]
rules:
  - name: kafka-topics-delete
    severity: high
    reason: This deletes the topic with every record in it.
    alternative: kafka-topics --bootstrap-server SERVER --describe --topic NAME
    match: {program: kafka-topics, options: --delete}
    examples:
      match: [kafka-topics.sh --bootstrap-server localhost:9092 --delete --topic orders,
              docker exec kafka kafka-topics --topic orders --delete]
      pass: [kafka-topics --describe --topic delete, kafka-topics --create --topic a --config cleanup.policy=delete]
  - name: kafka-consumer-groups-delete
    severity: high
    reason: The group's offsets are lost, so its consumers skip records or read them again.
    alternative: [kafka-consumer-groups --bootstrap-server SERVER --describe --group NAME, rpk group describe NAME]
    match:
      - {program: kafka-consumer-groups, options: --delete|--delete-offsets}
      - {program: rpk, subcommand: group delete|offset-delete}
    examples:
      match: [kafka-consumer-groups.sh --bootstrap-server kafka:9092 --delete --group billing, rpk group delete billing]
      pass: [kafka-consumer-groups --bootstrap-server SERVER --describe --group NAME]
  - name: kafka-consumer-groups-reset-offsets
    severity: high
    reason: Moving the offsets makes the group skip records or process them twice.
    alternative: [kafka-consumer-groups --reset-offsets --group NAME --all-topics --to-earliest --dry-run,
                  rpk group describe NAME]
    match:
      - {program: kafka-consumer-groups, options: [--reset-offsets, --execute]}
      - {program: rpk, subcommand: group seek}
    examples:
      match: [kafka-consumer-groups --group billing --reset-offsets --to-latest --all-topics --execute]
      pass: [kafka-consumer-groups --group billing --reset-offsets --to-latest --all-topics]
  - name: kafka-configs-delete-config
    severity: high
    reason: The default applies at once, and a shorter retention then deletes records.
    alternative: kafka-configs --bootstrap-server SERVER --describe --topic NAME
    match: {program: [kafka-configs, kafka-topics], options: --delete-config}
    examples:
      match: [kafka-configs.sh --alter --entity-type topics --entity-name orders --delete-config retention.ms]
      pass: [kafka-configs --bootstrap-server SERVER --describe --topic NAME]
  - name: kafka-acls-remove
    severity: high
    reason: Clients that these ACLs admitted are refused at once.
    alternative: [kafka-acls --bootstrap-server SERVER --list, rpk security acl list]
    match: [{program: kafka-acls, options: --remove}, {program: rpk, subcommand: [acl delete, security acl delete]}]
    examples:
      match: [kafka-acls.sh --remove --allow-principal User:billing --topic orders --force]
      pass: [kafka-acls --bootstrap-server SERVER --list]
  - name: kafka-delete-records
    severity: high
    reason: This deletes every record before the given offsets.
    alternative: [kafka-get-offsets --bootstrap-server SERVER --topic NAME, rpk topic describe NAME -p]
    match: [{program: kafka-delete-records, without: --version}, {program: rpk, subcommand: topic trim-prefix|trim}]
    examples:
      match: [kafka-delete-records.sh --bootstrap-server kafka:9092 --offset-json-file offsets.json]
      pass: [kafka-delete-records.sh --help]
  - name: rpk-topic-delete
    severity: high
    reason: This deletes the topic with every record in it.
    alternative: rpk topic describe NAME
    match: {program: rpk, subcommand: topic delete}
    examples:
      match: [rpk topic delete orders, rpk -X brokers=kafka:9092 topic delete -r 'orders.*']
      pass: [rpk topic describe NAME]
  - name: kafka-api-delete
    severity: high
    reason: This deletes a schema that stored records need, or a connector with its settings.
    alternative: curl URL
    advice: A GET of the same URL gives a copy to keep.
    match:
      - {request: {method: DELETE, host: "*:8081|*schema*", path: /subjects/*}}
      - {request: {method: DELETE, host: "*:8083|*connect*", path: /connectors/*}}
    examples:
      match: [curl -X DELETE localhost:8081/subjects/orders-value,
              curl -X DELETE kafka-connect:8083/connectors/warehouse]
      pass: [curl -X DELETE localhost:3000/subjects/1]
