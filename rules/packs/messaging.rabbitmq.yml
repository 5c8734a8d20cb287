pack: messaging.rabbitmq
title: RabbitMQ
programs:
  - name: rabbitmqctl
    distinctive: true
    options: [-n --node=, -p --vhost=, -t --timeout=, -q --quiet, -s --silent, -l --longnames, --dry-run]
    dry_run: --dry-run
  - name: rabbitmqadmin
    distinctive: true
    options: [-H --host=, -P --port=, -V --vhost=, -u --username=, -p --password=, -c --config=, -N --node=, -h]
    dry_run: -h
rules:
  - name: rabbitmqadmin-delete-queue
    severity: high
    reason: This deletes the queue with every message in it.
    alternative: rabbitmqctl list_queues name messages consumers
    match:
      - {program: rabbitmqadmin, subcommand: [delete queue|stream, queues|streams delete]}
      - {program: rabbitmqctl, subcommand: delete_queue}
    examples:
      match: [rabbitmqadmin delete queue name=orders, rabbitmqctl -p shop delete_queue orders]
      pass: [rabbitmqctl list_queues name messages consumers]
  - name: rabbitmqadmin-delete-exchange
    severity: high
    reason: This deletes the exchange with its bindings, and publishers to it fail.
    alternative: rabbitmqadmin list bindings
    match: {program: rabbitmqadmin, subcommand: [delete exchange, exchanges delete]}
    examples: {match: [rabbitmqadmin -V shop delete exchange name=events], pass: [rabbitmqadmin list bindings]}
  - name: rabbitmqadmin-purge-queue
    severity: high
    reason: This deletes every waiting message of the queue.
    alternative: [rabbitmqctl list_queues name messages consumers, celery inspect active_queues]
    match:
      - {program: rabbitmqadmin, subcommand: [purge queue, queues purge]}
      - {program: celery, subcommand: purge}
      - {program: rabbitmqctl, subcommand: purge_queue}
    examples:
      match: [rabbitmqadmin purge queue name=orders, rabbitmqctl purge_queue orders, celery -A shop purge -f]
      pass: [rabbitmqctl list_queues name messages consumers]
  - name: rabbitmqctl-delete-vhost
    severity: critical
    reason: This deletes the virtual host with all its queues, messages and permissions.
    alternative: rabbitmqctl export_definitions FILE
    match:
      - {program: rabbitmqctl, subcommand: delete_vhost}
      - {program: rabbitmqadmin, subcommand: [delete vhost, vhosts delete|delete_multiple]}
    examples: {match: [rabbitmqctl delete_vhost shop], pass: [rabbitmqctl export_definitions FILE]}
  - name: rabbitmqctl-delete-user
    severity: high
    reason: The user's connections are closed and their permissions are gone.
    alternative: rabbitmqctl list_user_permissions USER
    match:
      - {program: rabbitmqctl, subcommand: delete_user, not: {operand: guest}}
      - {program: rabbitmqadmin, subcommand: [delete user, users delete]}
    examples: {match: [rabbitmqctl delete_user billing], pass: [rabbitmqctl delete_user guest]}
  - name: rabbitmqctl-forget-cluster-node
    severity: high
    reason: Queues that lived only on that node are lost, and it cannot rejoin without a reset.
    alternative: rabbitmqctl cluster_status
    match: {program: rabbitmqctl, subcommand: forget_cluster_node}
    examples: {match: [rabbitmqctl forget_cluster_node rabbit@mq2], pass: [rabbitmqctl cluster_status]}
  - name: rabbitmqctl-reset
    severity: critical
    reason: A reset erases the node's queues, messages, users and virtual hosts.
    alternative: rabbitmqctl export_definitions FILE
    match: {program: rabbitmqctl, subcommand: reset|force_reset}
    examples:
      match: [sudo rabbitmqctl reset, rabbitmqctl -n rabbit@mq1 force_reset]
      pass: [rabbitmqctl export_definitions FILE]
  - name: rabbitmq-api-delete
    severity: high
    reason: This deletes a queue, its messages, or another part of the broker's setup.
    alternative: rabbitmqctl export_definitions FILE
    match:
      request:
        method: DELETE
        host: "*:15672|*:15671|*rabbit*|*.cloudamqp.com"
        path: /api/queues/*|/api/exchanges/*|/api/vhosts/*|/api/users/*|/api/policies/*
    examples:
      match: [curl -X DELETE localhost:15672/api/queues/%2F/orders/contents]
      pass: [curl localhost:15672/api/queues/%2F/orders/contents]
