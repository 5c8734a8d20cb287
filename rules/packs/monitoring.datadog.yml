pack: monitoring.datadog
title: Datadog
rules:
  - name: datadog-ci-monitors-delete
    severity: high
    reason: The monitor and its history are gone, and nobody is alerted for what it watched.
    alternative: dog monitor mute ID
    match: {program: [datadog-ci, dog], subcommand: monitor|monitors delete}
    examples: {match: [datadog-ci monitors delete 4711, dog monitor delete 4711], pass: [dog monitor mute ID]}
  - name: datadog-ci-dashboards-delete
    severity: high
    reason: The dashboard disappears for the whole team.
    alternative: dog dashboard show ID
    match: {program: [datadog-ci, dog], subcommand: dashboard|dashboards|timeboard|screenboard delete}
    examples: {match: [datadog-ci dashboards delete abc-def], pass: [dog dashboard show ID]}
  - name: datadog-api-delete
    severity: high
    reason: This deletes a monitor, dashboard, test or key that the team relies on.
    alternative: curl URL
    advice: A GET of the same URL gives a copy to keep.
    match: {request: {method: DELETE, host: "*.datadoghq.com|*.datadoghq.eu|*.ddog-gov.com|$datadog*|$dd_*"}}
    examples:
      match: [curl -X DELETE https://api.datadoghq.com/api/v1/monitor/4711]
      pass: [curl https://api.datadoghq.com/api/v1/monitor/4711]
