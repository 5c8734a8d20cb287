pack: featureflags.split
title: Split
rules:
  - name: split-workspaces-delete
    severity: critical
    reason: This deletes the workspace with every environment, flag and segment.
    alternative: split splits list
    match: {program: split, subcommand: workspaces delete}
    examples: {match: [split workspaces delete shop], pass: [split splits list]}
  - name: split-delete
    severity: high
    reason: Users whom this flag, segment or environment served get the control treatment at once.
    alternative: split splits list
    match: {program: split, subcommand: splits|environments|segments|traffic-types delete}
    examples:
      match: [split splits delete checkout, split environments delete live, split segments delete beta,
              split traffic-types delete account]
      pass: [split -l 1000 delete.csv part-]
  - name: split-splits-kill
    severity: medium
    reason: Everyone gets the flag's default treatment until it is restored.
    alternative: split splits list
    match: {program: split, subcommand: splits kill}
    examples: {match: [split splits kill checkout], pass: [split splits list]}
  - name: split-api-delete
    severity: high
    reason: Users whom this flag, segment or environment served get the control treatment at once.
    alternative: curl URL
    advice: A GET of the same URL gives a copy to keep.
    match: {request: {method: DELETE, host: api.split.io}}
    examples:
      match: [curl -X DELETE https://api.split.io/internal/api/v2/splits/ws/w1/checkout,
              curl -X DELETE https://api.split.io/internal/api/v2/environments/ws/w1/live,
              curl -X DELETE https://api.split.io/internal/api/v2/segments/ws/w1/beta,
              http DELETE https://api.split.io/internal/api/v2/trafficTypes/t1]
      pass: [curl https://api.split.io/internal/api/v2/splits/ws/w1/checkout]
