pack: secrets.aws_secrets
title: AWS Secrets Manager and Parameter Store
rules:
  - name: aws-secretsmanager-delete-secret
    severity: high
    reason: The secret becomes unreadable at once, and is gone after its recovery window, if it has one.
    alternative: aws secretsmanager describe-secret --secret-id ID
    advice: That shows when it was last read.
    match: {program: aws, subcommand: secretsmanager delete-secret}
    examples:
      match: [aws secretsmanager delete-secret --secret-id db --force-delete-without-recovery]
      pass: [aws secretsmanager restore-secret --secret-id db]
  - name: aws-secretsmanager-delete-resource-policy
    severity: high
    reason: Accounts that read the secret through this policy lose access, and its restrictions end.
    alternative: aws secretsmanager get-resource-policy --secret-id ID
    match: {program: aws, subcommand: secretsmanager delete-resource-policy}
    examples:
      match: [aws secretsmanager delete-resource-policy --secret-id db]
      pass: [aws secretsmanager get-resource-policy --secret-id ID]
  - name: aws-secretsmanager-remove-regions
    severity: high
    reason: This deletes the secret's replicas, which services in those regions read.
    alternative: aws secretsmanager describe-secret --secret-id ID
    match: {program: aws, subcommand: secretsmanager remove-regions-from-replication}
    examples:
      match: [aws secretsmanager remove-regions-from-replication --secret-id db --remove-replica-regions eu-west-1]
      pass: [aws secretsmanager describe-secret --secret-id ID]
  - name: aws-secretsmanager-update-secret
    severity: medium
    reason: Everything that reads the secret gets the new value, and only one older version keeps a label.
    alternative: aws secretsmanager list-secret-version-ids --secret-id ID
    match: {program: aws, subcommand: secretsmanager update-secret}
    examples:
      match: [aws secretsmanager update-secret --secret-id db --secret-string file://db.json]
      pass: [aws secretsmanager list-secret-version-ids --secret-id ID]
  - name: aws-secretsmanager-put-secret-value
    severity: medium
    reason: The new value replaces the whole secret, including keys that it leaves out.
    alternative: aws secretsmanager list-secret-version-ids --secret-id ID
    match: {program: aws, subcommand: secretsmanager put-secret-value}
    examples:
      match: [aws secretsmanager put-secret-value --secret-id db --secret-string file://db.json]
      pass: [aws secretsmanager list-secret-version-ids --secret-id ID]
  - name: aws-ssm-delete-parameter
    severity: high
    reason: Parameters are deleted with their whole history, and there is no recovery window.
    alternative: aws ssm describe-parameters
    match: {program: aws, subcommand: ssm delete-parameter|delete-parameters}
    examples:
      match: [aws ssm delete-parameter --name /live/db, aws ssm delete-parameters --names /live/db /live/key]
      pass: [aws ssm describe-parameters]
