pack: featureflags.flipt
title: Flipt
rules:
  - name: flipt-namespace-delete
    severity: critical
    reason: This deletes every flag and segment of the namespace.
    alternative: flipt export --all-namespaces -o flags.yml
    match:
      - {program: flipt, subcommand: namespace|namespaces delete}
      - {program: flipt, subcommand: import, options: --drop}
    examples:
      match: [flipt namespace delete live, flipt import --drop flags.yml]
      pass: [flipt export --all-namespaces -o flags.yml]
  - name: flipt-delete
    severity: high
    reason: Users whom this flag, segment or rule served get another value at once.
    alternative: flipt export -o flags.yml
    match: {program: flipt, subcommand: flag|segment|rule|constraint|variant|distribution|rollout delete}
    examples:
      match: [flipt flag delete checkout, flipt segment delete beta, flipt rule delete r1, flipt constraint delete c1,
              flipt variant delete blue, flipt distribution delete d1]
      pass: [flipt export -o flags.yml]
  - name: flipt-api-delete
    severity: high
    reason: Users whom this flag, segment or rule served get another value at once.
    alternative: flipt export -o flags.yml
    match:
      - {request: {method: DELETE, host: "*flipt*"}}
      - {request: {method: DELETE, host: "*:8080", path: /api/v1/flags/*|/api/v1/segments/*}}
      - {request: {method: DELETE, path: /api/v1/namespaces/*/flags/*|/api/v1/namespaces/*/segments/*}}
    examples:
      match: [curl -X DELETE localhost:8080/api/v1/namespaces/default/flags/checkout,
              curl -X DELETE "$FLIPT_URL/api/v1/flags/a"]
      pass: [curl localhost:8080/api/v1/namespaces/default/flags/checkout]
