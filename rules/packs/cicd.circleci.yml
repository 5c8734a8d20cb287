pack: cicd.circleci
title: CircleCI
rules:
  - name: circleci-context-delete
    severity: high
    reason: This deletes every secret of the context, and they cannot be read back first.
    alternative: circleci context show VCS ORG NAME
    match: {program: circleci, subcommand: context delete}
    examples: {match: [circleci context delete github acme live], pass: [circleci context show VCS ORG NAME]}
  - name: circleci-context-remove-secret
    severity: high
    reason: The secret's value is lost, and jobs that need it fail.
    alternative: circleci context show VCS ORG NAME
    match: {program: circleci, subcommand: context remove-secret}
    examples:
      match: [circleci context remove-secret github acme live NPM_TOKEN]
      pass: [circleci context show VCS ORG NAME]
  - name: circleci-delete
    severity: high
    fallback: true
    reason: Pipelines that depend on this orb, namespace or definition stop working.
    alternative: circleci orb unlist NAMESPACE/ORB true
    advice: That hides an orb and keeps it working.
    match:
      - program: circleci
        subcommand: [orb|namespace|pipeline|project delete, runner resource-class|token delete,
                     admin delete-namespace|delete-namespace-alias]
      - {request: {method: DELETE, host: circleci.com|*.circleci.com}}
    examples:
      match: [circleci orb delete acme/deploy, circleci namespace delete acme, circleci pipeline delete 4711]
      pass: [circleci orb unlist NAMESPACE/ORB true]
  - name: circleci-api-delete-envvar
    severity: high
    reason: The variable's value cannot be read back, so it is lost, and jobs that need it fail.
    alternative: curl https://circleci.com/api/v2/project/SLUG/envvar
    match: {request: {method: DELETE, host: circleci.com|*.circleci.com, path: "*/envvar/*|*/environment-variable/*"}}
    examples:
      match: [curl -X DELETE https://circleci.com/api/v2/project/gh/acme/app/envvar/NPM_TOKEN]
      pass: [curl https://circleci.com/api/v2/project/gh/acme/app/envvar/NPM_TOKEN]
