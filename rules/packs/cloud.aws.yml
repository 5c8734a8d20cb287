pack: cloud.aws
title: Amazon Web Services
rules:
  - name: ec2-terminate
    severity: high
    reason: A terminated instance cannot be started again, and its root volume is deleted with it.
    alternative: aws ec2 stop-instances --instance-ids ID
    match: {program: aws, subcommand: ec2 terminate-instances}
    examples:
      match: [aws ec2 terminate-instances --instance-ids i-0a1b,
              aws --region eu-west-1 ec2 terminate-instances --no-dry-run --instance-ids i-0a1b]
      pass: [aws ec2 terminate-instances --dry-run --instance-ids i-0a1b, aws ec2 terminate-instances help]
  - name: volume-delete
    severity: critical
    reason: This deletes a volume or file system with all its data.
    alternative: aws ec2 create-snapshot --volume-id ID
    match:
      program: aws
      subcommand: [ec2 delete-volume, efs|fsx delete-file-system|delete-volume, lightsail delete-disk]
    examples:
      match: [aws ec2 delete-volume --volume-id vol-0a1b, aws efs delete-file-system --file-system-id fs-0a1b]
      pass: [aws ec2 detach-volume --volume-id vol-0a1b]
  - name: s3-rm-recursive
    severity: critical
    reason: This deletes every object in the bucket.
    alternative: aws s3 rm s3://BUCKET --recursive --dryrun
    advice: That lists them. Then name the prefix that you mean.
    match: {program: aws, subcommand: s3 rm, options: --recursive, without: --exclude, operand: [s3://*, "!s3://*/?*"]}
    examples:
      match: [aws s3 rm s3://uploads --recursive, aws --profile live s3 rm --recursive s3://uploads/]
      pass: [aws s3 rm s3://uploads/ --recursive --dryrun, aws s3 rm s3://uploads/tmp/ --recursive]
  - name: rds-delete
    severity: critical
    reason: This deletes a database server with its data and, by default, its automated backups.
    alternative: aws rds create-db-snapshot --db-instance-identifier ID --db-snapshot-identifier NAME
    match:
      program: aws
      subcommand: [rds|docdb|neptune delete-db-instance|delete-db-cluster|delete-global-cluster,
                   lightsail delete-relational-database]
    examples:
      match: [aws rds delete-db-instance --db-instance-identifier shop --skip-final-snapshot,
              aws docdb delete-db-cluster --db-cluster-identifier shop]
      pass: [aws rds describe-db-instances]
  - name: dynamodb-delete
    severity: critical
    reason: This deletes the table with all its items.
    alternative: aws dynamodb create-backup --table-name TABLE --backup-name NAME
    match: {program: aws, subcommand: dynamodb|keyspaces|timestream-write delete-table}
    examples:
      match: [aws dynamodb delete-table --table-name orders]
      pass: [aws dynamodb describe-table --table-name orders]
  - name: data-store-delete
    severity: critical
    reason: This deletes a whole warehouse, cache, stream or backup vault with its data.
    alternative: aws backup list-protected-resources
    advice: That shows what has a backup. Leave the deletion to the user.
    match:
      program: aws
      subcommand: [redshift|memorydb|kafka|dsql|docdb-elastic delete-cluster, redshift-serverless delete-namespace,
                   elasticache delete-cache-cluster|delete-replication-group|delete-serverless-cache,
                   kinesis delete-stream, timestream-write|glue delete-database, keyspaces delete-keyspace,
                   backup delete-backup-vault, glacier delete-vault, cognito-idp delete-user-pool]
    examples:
      match: [aws redshift delete-cluster --cluster-identifier dw,
              aws cognito-idp delete-user-pool --user-pool-id eu_a1]
      pass: [aws redshift pause-cluster --cluster-identifier dw]
  - name: cfn-delete-stack
    severity: critical
    reason: This deletes every resource of the stack, databases and buckets included.
    alternative: aws cloudformation list-stack-resources --stack-name STACK
    match: {program: aws, subcommand: cloudformation delete-stack|delete-stack-instances|delete-stack-set}
    examples:
      match: [aws cloudformation delete-stack --stack-name shop]
      pass: [aws cloudformation describe-stacks --stack-name delete-stack]
  - name: lambda-delete
    severity: high
    reason: This deletes the function with its code, versions and aliases.
    alternative: aws lambda put-function-concurrency --function-name NAME --reserved-concurrent-executions 0
    advice: That stops it from running, and can be undone.
    match: {program: aws, subcommand: lambda delete-function}
    examples:
      match: [aws lambda delete-function --function-name resize]
      pass: [aws lambda put-function-concurrency --function-name NAME --reserved-concurrent-executions 0]
  - name: iam-delete
    severity: high
    reason: Whoever relies on this identity, key or policy loses access at once.
    alternative: aws iam update-access-key --access-key-id ID --status Inactive
    advice: Deactivate or detach it first, which can be undone.
    match: {program: aws, subcommand: iam delete-*}
    examples:
      match: [aws iam delete-user --user-name ci, aws iam delete-role --role-name deploy]
      pass: [aws iam get-role --role-name delete-old-logs]
  - name: eks-delete
    severity: critical
    reason: This deletes the cluster and the state of every workload in it.
    alternative: aws eks describe-cluster --name NAME
    match: {program: aws, subcommand: eks|ecs delete-cluster}
    examples:
      match: [aws eks delete-cluster --name live, aws ecs delete-cluster --cluster live]
      pass: [aws eks describe-cluster --name NAME]
  - name: ecr-delete-repository
    severity: critical
    reason: This deletes the repository with every image or commit in it.
    alternative: aws ecr list-images --repository-name NAME
    match: {program: aws, subcommand: ecr|ecr-public|codecommit|codeartifact delete-repository}
    examples:
      match: [aws ecr delete-repository --repository-name api --force]
      pass: [aws ecr list-images --repository-name NAME]
  - name: ecr-batch-delete-image
    severity: high
    reason: Deployments that pin these images can no longer start or roll back.
    alternative: aws ecr describe-images --repository-name NAME
    match: {program: aws, subcommand: ecr|ecr-public batch-delete-image}
    examples:
      match: [aws ecr batch-delete-image --repository-name api --image-ids imageTag=v1]
      pass: [aws ecr describe-images --repository-name NAME]
  - name: ecr-delete-lifecycle-policy
    severity: high
    reason: The registry keeps no copy of the policy, and old images pile up without it.
    alternative: aws ecr get-lifecycle-policy --repository-name NAME
    match: {program: aws, subcommand: ecr delete-lifecycle-policy}
    examples:
      match: [aws ecr delete-lifecycle-policy --repository-name api]
      pass: [aws ecr get-lifecycle-policy --repository-name api]
  - name: logs-delete-log-group
    severity: high
    reason: This deletes every log event of the group.
    alternative: aws logs create-export-task --log-group-name NAME --from 0 --to END --destination BUCKET
    match: {program: aws, subcommand: logs delete-log-group}
    examples: {match: [aws logs delete-log-group --log-group-name /ecs/api], pass: [aws logs tail /ecs/api]}
  - name: logs-delete-log-stream
    severity: high
    reason: This deletes every log event of the stream.
    alternative: aws logs get-log-events --log-group-name GROUP --log-stream-name NAME
    match: {program: aws, subcommand: logs delete-log-stream}
    examples:
      match: [aws logs delete-log-stream --log-group-name /ecs/api --log-stream-name web]
      pass: [aws logs get-log-events --log-group-name GROUP --log-stream-name NAME]
  - name: kms-key-delete
    severity: critical
    reason: Once the key is deleted, nothing that it encrypted can be read again.
    alternative: aws kms disable-key --key-id ID
    match: {program: aws, subcommand: kms schedule-key-deletion|delete-imported-key-material}
    examples:
      match: [aws kms schedule-key-deletion --key-id 1234 --pending-window-in-days 7]
      pass: [aws kms cancel-key-deletion --key-id 1234]
  - name: account-close
    severity: critical
    reason: This closes or empties an account, or dissolves the organization, with all that runs in it.
    alternative: [aws organizations describe-account --account-id ID, aws-nuke run --config FILE]
    match:
      - {program: aws, subcommand: organizations close-account|delete-organization}
      - {program: aws-nuke, options: --no-dry-run}
    examples:
      match: [aws organizations close-account --account-id 111122223333, aws-nuke run --no-dry-run]
      pass: [aws organizations describe-account --account-id ID]
  - name: routine-delete
    severity: medium
    reason: This removes a setting or an entry that is easy to put back.
    alternative: aws resourcegroupstaggingapi get-resources
    advice: Note the present value first.
    match:
      program: aws
      subcommand: ["* delete-tags|delete-*-tagging", ecs deregister-task-definition, cloudformation delete-change-set,
                   logs delete-retention-policy]
    examples:
      match: [aws ec2 delete-tags --resources i-0a1b --tags Key=env]
      pass: [aws ec2 create-tags --resources i-0a1b --tags Key=env]
  - name: stop
    severity: medium
    reason: What runs there is unavailable until it is started again.
    alternative: aws ec2 describe-instances --instance-ids ID
    match: {program: aws, subcommand: [ec2 stop-instances|reboot-instances, rds stop-db-*|reboot-db-*]}
    examples:
      match: [aws ec2 stop-instances --instance-ids i-0a1b]
      pass: [aws ec2 start-instances --instance-ids i-0a1b]
  - name: delete
    severity: high
    fallback: true
    reason: This deletes an AWS resource, and AWS keeps no copy of most.
    alternative: aws sts get-caller-identity
    advice: That shows the account. Check the resource with its describe or get command, and ask the user.
    match:
      program: aws
      subcommand:
        - "* delete-*|batch-delete-*|admin-delete-*|force-delete-*|bulk-delete-*|terminate-*|deregister-*|purge-*"
        - ec2 release-address
      not: {argument: terminate-session}
    examples:
      match: [aws ec2 delete-snapshot --snapshot-id snap-0a1b, aws ec2 deregister-image --image-id ami-0a1b,
              aws emr terminate-clusters --cluster-ids j-1, aws-vault exec live -- aws ecs delete-service --service api]
      pass: [aws s3 cp delete-me.txt s3://uploads/, aws ssm terminate-session --session-id s1, aws ec2 delete-vpc help,
             aws ec2 delete-vpc --generate-cli-skeleton]
