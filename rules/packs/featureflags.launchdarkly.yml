pack: featureflags.launchdarkly
title: LaunchDarkly
anchors:
  - &launchdarkly "*.launchdarkly.com|*.launchdarkly.us|$launchdarkly*|$ld_api*"
rules:
  - name: ldcli-projects-delete
    severity: critical
    reason: This deletes the project with every environment, flag and segment.
    alternative: ldcli flags list --project KEY
    match: {program: ldcli, subcommand: projects delete}
    examples: {match: [ldcli projects delete --project shop], pass: [ldcli flags list --project KEY]}
  - name: ldcli-environments-delete
    severity: high
    reason: The environment's targeting is gone, and its SDK keys stop working.
    alternative: ldcli environments get --project PROJECT --environment KEY
    match: {program: ldcli, subcommand: environments delete}
    examples:
      match: [ldcli environments delete --project shop --environment live]
      pass: [ldcli environments get --project PROJECT --environment KEY]
  - name: ldcli-flags-delete
    severity: high
    reason: The flag is gone from every environment, and code falls back to its default.
    alternative: ldcli flags get --project PROJECT --flag KEY
    advice: Archive it instead, which can be undone.
    match: {program: ldcli, subcommand: flags delete}
    examples:
      match: [ldcli flags delete --project shop --flag checkout]
      pass: [ldcli flags get --project PROJECT --flag KEY]
  - name: ldcli-flags-archive
    severity: medium
    reason: Code that still reads an archived flag falls back to its default.
    alternative: ldcli flags get-status --project PROJECT --environment ENV --flag KEY
    match: {program: ldcli, subcommand: flags archive}
    examples:
      match: [ldcli flags archive --project shop --flag checkout]
      pass: [ldcli flags get-status --project PROJECT --environment ENV --flag KEY]
  - name: ldcli-delete
    severity: high
    fallback: true
    reason: Flags and experiments that refer to this segment, metric or other resource change their results.
    alternative: ldcli segments list --project PROJECT --environment ENV
    advice: Save it first with its get command.
    match: {program: ldcli, subcommand: "* delete|delete-*"}
    examples:
      match: [ldcli segments delete --segment beta, ldcli metrics delete --metric signups]
      pass: [ldcli segments list --project PROJECT --environment ENV]
  - name: launchdarkly-api-delete-projects
    severity: critical
    reason: This deletes the project with every environment, flag and segment.
    alternative: ldcli flags list --project KEY
    match: {request: {method: DELETE, host: *launchdarkly, path: ["*/projects/*", "!*/projects/*/?*"]}}
    examples:
      match: [curl -X DELETE https://app.launchdarkly.com/api/v2/projects/shop]
      pass: [curl https://app.launchdarkly.com/api/v2/projects/shop]
  - name: launchdarkly-api-delete
    severity: high
    fallback: true
    reason: Users whom this flag, segment or environment served get the code's default at once.
    alternative: curl URL
    advice: A GET of the same URL gives a copy to keep.
    match: {request: {method: DELETE, host: *launchdarkly}}
    examples:
      match: [curl -X DELETE https://app.launchdarkly.com/api/v2/flags/shop/checkout,
              curl -X DELETE https://app.launchdarkly.com/api/v2/projects/shop/environments/live,
              curl -X DELETE https://app.launchdarkly.com/api/v2/segments/shop/live/beta,
              http DELETE https://app.launchdarkly.com/api/v2/webhooks/w1]
      pass: [curl https://app.launchdarkly.com/api/v2/flags/shop/checkout]
