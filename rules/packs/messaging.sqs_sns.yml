pack: messaging.sqs_sns
title: Amazon SQS and SNS
rules:
  - name: aws-sqs-delete-queue
    severity: high
    reason: This deletes the queue with every message in it.
    alternative: aws sqs get-queue-attributes --queue-url URL --attribute-names All
    match: {program: aws, subcommand: sqs delete-queue}
    examples:
      match: [aws sqs delete-queue --queue-url "$URL"]
      pass: [aws sqs get-queue-attributes --queue-url URL --attribute-names All]
  - name: aws-sqs-purge-queue
    severity: high
    reason: This deletes every message in the queue, unprocessed.
    alternative: aws sqs get-queue-attributes --queue-url URL --attribute-names All
    advice: For a dead-letter queue, start-message-move-task sends them back instead.
    match: {program: aws, subcommand: sqs purge-queue}
    examples:
      match: [aws sqs purge-queue --queue-url "$URL"]
      pass: [aws sqs get-queue-attributes --queue-url URL --attribute-names All]
  - name: aws-sqs-delete-message
    severity: medium
    reason: A deleted message is never delivered again.
    alternative: aws sqs change-message-visibility --queue-url URL --receipt-handle HANDLE --visibility-timeout 0
    match: {program: aws, subcommand: sqs delete-message|delete-message-batch}
    examples:
      match: [aws sqs delete-message --queue-url "$URL" --receipt-handle h1,
              aws sqs delete-message-batch --queue-url "$URL" --entries file://done.json]
      pass: [aws sqs change-message-visibility --queue-url URL --receipt-handle HANDLE --visibility-timeout 0]
  - name: aws-sns-delete-topic
    severity: high
    reason: This deletes the topic with all its subscriptions.
    alternative: aws sns list-subscriptions-by-topic --topic-arn ARN
    match: {program: aws, subcommand: sns delete-topic}
    examples:
      match: [aws sns delete-topic --topic-arn "$ARN"]
      pass: [aws sns list-subscriptions-by-topic --topic-arn ARN]
  - name: aws-sns-unsubscribe
    severity: high
    reason: The subscriber silently misses every message from now on, and its filter policy is gone.
    alternative: aws sns get-subscription-attributes --subscription-arn ARN
    match: {program: aws, subcommand: sns unsubscribe}
    examples:
      match: [aws sns unsubscribe --subscription-arn "$ARN"]
      pass: [aws sns get-subscription-attributes --subscription-arn ARN]
  - name: aws-sns-remove-permission
    severity: medium
    reason: The accounts under this label can no longer use the topic or queue.
    alternative: aws sns get-topic-attributes --topic-arn ARN
    advice: That shows the policy, so that it can be put back.
    match: {program: aws, subcommand: sns|sqs remove-permission}
    examples:
      match: [aws sns remove-permission --topic-arn "$ARN" --label partner]
      pass: [aws sns get-topic-attributes --topic-arn ARN]
  - name: aws-sns-delete-platform-application
    severity: high
    reason: This deletes every device endpoint of the app, so push notifications stop.
    alternative: aws sns list-endpoints-by-platform-application --platform-application-arn ARN
    match: {program: aws, subcommand: sns delete-platform-application}
    examples:
      match: [aws sns delete-platform-application --platform-application-arn "$ARN"]
      pass: [aws sns list-endpoints-by-platform-application --platform-application-arn ARN]
