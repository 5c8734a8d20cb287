pack: monitoring.pagerduty
title: PagerDuty
rules:
  - name: pd-service-delete
    severity: high
    reason: This deletes the service with its incidents and keys, so its alerts page nobody.
    alternative: pd service disable --ids ID
    match: {program: pd, subcommand: [service delete, service:delete]}
    examples: {match: [pd service delete --ids P1], pass: [pd service disable --ids ID]}
  - name: pd-delete
    severity: high
    reason: Incidents that were routed through this schedule, policy, user or team may page nobody.
    alternative: pd ep list
    advice: Check what refers to it, and replace it there first.
    match:
      program: pd
      subcommand: [schedule|ep|escalation-policy|user|team delete, schedule:delete|ep:delete|user:delete|team:delete,
                   rest delete, util deleteresource, orchestration route delete]
    examples:
      match: [pd schedule delete --ids P1, pd escalation-policy delete P1, pd user delete --ids P1,
              pd team:delete --ids P1]
      pass: [pd ep list]
  - name: pagerduty-api-delete
    severity: high
    reason: Incidents that were routed through this service, schedule or user may page nobody.
    alternative: curl URL
    advice: A GET of the same URL gives a copy to keep.
    match:
      request:
        method: DELETE
        host: api.pagerduty.com|api.eu.pagerduty.com|$pagerduty*|$pd_api*
        path: "!/maintenance_windows/*|*/overrides/*"
    examples:
      match: [curl -X DELETE https://api.pagerduty.com/services/P1, http DELETE https://api.pagerduty.com/schedules/P1]
      pass: [curl https://api.pagerduty.com/services/P1]
