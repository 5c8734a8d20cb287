pack: dns.route53
title: Amazon Route 53
rules:
  - name: route53-delete-hosted-zone
    severity: critical
    reason: The domain stops resolving, and a new zone gets other name servers.
    alternative: aws route53 list-resource-record-sets --hosted-zone-id ID
    match: {program: aws, subcommand: [route53 delete-hosted-zone, route53domains delete-domain]}
    examples:
      match: [aws route53 delete-hosted-zone --id Z1]
      pass: [aws route53 list-resource-record-sets --hosted-zone-id ID]
  - name: route53-change-resource-record-sets-delete
    severity: high
    reason: The deleted names stop resolving, and resolvers remember that for a while.
    alternative: aws route53 list-resource-record-sets --hosted-zone-id ID
    advice: To change a record, use the action UPSERT.
    match:
      program: aws
      subcommand: route53 change-resource-record-sets
      any: [{argument: "*DELETE*|*file://*delete*"}, {input: "*DELETE*"}]
    examples:
      match:
        - aws route53 change-resource-record-sets --hosted-zone-id Z1 --change-batch '{"Changes":[{"Action":"DELETE"}]}'
      pass:
        - aws route53 change-resource-record-sets --hosted-zone-id Z1 --change-batch '{"Changes":[{"Action":"UPSERT"}]}'
  - name: route53-delete
    severity: high
    reason: Failover, routing or query logs that depend on this stop working.
    alternative: aws route53 list-resource-record-sets --hosted-zone-id ID
    advice: Check that no record refers to it.
    match: {program: aws, subcommand: route53 delete-*, not: {argument: delete-hosted-zone}}
    examples:
      match: [aws route53 delete-health-check --health-check-id H1, aws route53 delete-query-logging-config --id Q1,
              aws route53 delete-traffic-policy --id T1 --traffic-policy-version 1,
              aws route53 delete-reusable-delegation-set --id N1]
      pass: [aws route53 list-resource-record-sets --hosted-zone-id ID]
