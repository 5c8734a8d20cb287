pack: featureflags.unleash
title: Unleash
anchors:
  - &unleash "*unleash*|*:4242"
rules:
  - name: unleash-projects-delete
    severity: critical
    reason: This deletes the project with its flags and their history.
    alternative: unleash features list
    match:
      - {program: unleash, subcommand: projects delete}
      - {request: {method: DELETE, host: *unleash, path: ["*/api/admin/projects/*", "!*/api/admin/projects/*/?*"]}}
    examples:
      match: [unleash projects delete shop, curl -X DELETE https://unleash.shop.example/api/admin/projects/shop]
      pass: [unleash features list]
  - name: unleash-delete
    severity: high
    reason: Apps that rely on this flag, environment, strategy or key fall back to their defaults.
    alternative: unleash features list
    match: {program: unleash, subcommand: features|environments|strategies|api-keys delete}
    examples:
      match: [unleash features delete checkout, unleash environments delete live, unleash strategies delete by-region,
              unleash api-keys delete k1]
      pass: [unleash features list]
  - name: unleash-features-archive
    severity: medium
    reason: An archived flag is off for everyone until it is revived.
    alternative: unleash features list
    match: {program: unleash, subcommand: features archive}
    examples: {match: [unleash features archive checkout], pass: [unleash features list]}
  - name: unleash-api-delete
    severity: high
    fallback: true
    reason: Apps that rely on this flag, environment, strategy or key fall back to their defaults.
    alternative: curl URL
    advice: A GET of the same URL gives a copy to keep.
    match:
      - {request: {method: DELETE, host: *unleash, path: "*/api/admin/*"}}
      - {request: {method: DELETE, path: "*/api/admin/projects/*/features/*|*/api/admin/features/*"}}
    examples:
      match: [curl -X DELETE localhost:4242/api/admin/projects/default/features/checkout,
              curl -X DELETE "$UNLEASH_URL/api/admin/segments/1"]
      pass: [curl -X DELETE localhost:3000/api/admin/users/1]
