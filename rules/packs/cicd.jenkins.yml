pack: cicd.jenkins
title: Jenkins
anchors:
  - &programs [jenkins-cli, jenkins-cli.jar, jenkins, java]
  - &cli
    any: [{program: [jenkins-cli, jenkins-cli.jar, jenkins]}, {argument: "*jenkins-cli*.jar"}]
    not: {operand: help}
rules:
  - name: jenkins-cli-delete-job
    severity: high
    reason: This deletes the job with its configuration and all its builds.
    alternative: jenkins-cli disable-job NAME
    match: {program: *programs, operand: delete-job, all: *cli}
    examples:
      match: [java -jar jenkins-cli.jar -s https://ci.acme.example delete-job deploy, jenkins-cli delete-job deploy]
      pass: [jenkins-cli get-job deploy, java -jar app.jar delete-job 7]
  - name: jenkins-cli-delete-node
    severity: high
    reason: This deletes the agent's configuration, and aborts what it is building.
    alternative: jenkins-cli offline-node NAME
    match: {program: *programs, operand: delete-node, all: *cli}
    examples: {match: [java -jar jenkins-cli.jar delete-node linux-1], pass: [jenkins-cli offline-node NAME]}
  - name: jenkins-cli-delete-credentials
    severity: high
    reason: The stored secret is lost, and jobs that use it fail.
    alternative: jenkins-cli list-credentials STORE
    match: {program: *programs, operand: delete-credentials|delete-credentials-domain, all: *cli}
    examples:
      match: [jenkins-cli delete-credentials system::system::jenkins _ deploy-key]
      pass: [jenkins-cli list-credentials STORE]
  - name: jenkins-cli-delete-builds
    severity: high
    reason: This deletes the builds' logs and artifacts.
    alternative: jenkins-cli console JOB BUILD
    match: {program: *programs, operand: delete-builds, all: *cli}
    examples: {match: [jenkins-cli delete-builds deploy 1-100], pass: [jenkins-cli console JOB BUILD]}
  - name: jenkins-cli-delete-view
    severity: high
    reason: The view is gone for everyone, though its jobs stay.
    alternative: jenkins-cli get-view NAME
    match: {program: *programs, operand: delete-view, all: *cli}
    examples: {match: [jenkins-cli delete-view releases], pass: [jenkins-cli get-view NAME]}
  - name: jenkins-curl-do-delete
    severity: high
    reason: This deletes a job, build, agent or credential with its history.
    alternative: curl -X POST JENKINS/job/NAME/disable
    match:
      - {request: {method: POST, path: "*/doDelete"}}
      - {request: {method: DELETE, host: "*jenkins*", path: "*/job/*"}}
    examples:
      match: [curl -X POST -u "ci:$TOKEN" https://ci.acme.example/job/deploy/doDelete,
              curl -X DELETE "$JENKINS_URL/job/deploy/"]
      pass: [curl -X POST JENKINS/job/NAME/disable]
