pack: monitoring.newrelic
title: New Relic
rules:
  - name: newrelic-delete
    severity: high
    reason: The entity is gone from New Relic, with the alerts and history that hang on it.
    alternative: newrelic entity search --name NAME
    match:
      program: newrelic
      subcommand: [entity delete, apm application|app delete, workload delete, synthetics ** delete]
    examples:
      match: [newrelic entity delete --guid G1, newrelic apm application delete --applicationId 1,
              newrelic workload delete --guid G1, newrelic synthetics monitor delete --guid G1]
      pass: [newrelic entity tags delete --guid G1 --tag env]
  - name: newrelic-api-delete
    severity: high
    reason: This deletes an application, policy or monitor with its history.
    alternative: curl URL
    advice: A GET of the same URL gives a copy to keep.
    match: {request: {method: DELETE, host: "*.newrelic.com|$newrelic*|$new_relic*"}}
    examples:
      match: [curl -X DELETE https://api.newrelic.com/v2/alerts_policies/1.json]
      pass: [curl https://api.newrelic.com/v2/alerts_policies/1.json]
  - name: newrelic-graphql-delete-mutation
    severity: high
    reason: This mutation deletes an entity, dashboard or alert with its history.
    alternative: newrelic entity search --name NAME
    match:
      - {request: {method: POST, host: "*.newrelic.com", path: /graphql, body: "*mutation*[Dd]elete*"}}
      - {program: newrelic, subcommand: nerdgraph query, operand: "*mutation*[Dd]elete*"}
    examples:
      match: ['curl https://api.newrelic.com/graphql -d ''{"query":"mutation{dashboardDelete(guid:1){status}}"}''']
      pass: ['curl https://api.newrelic.com/graphql -d ''{"query":"{actor{user{name}}}"}''']
