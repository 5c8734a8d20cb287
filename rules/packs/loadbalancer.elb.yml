pack: loadbalancer.elb
title: Elastic Load Balancing
rules:
  - name: elbv2-delete-load-balancer
    severity: high
    reason: All traffic through it stops, and a new load balancer gets another DNS name.
    alternative: aws elbv2 describe-listeners --load-balancer-arn ARN
    match: {program: aws, subcommand: elb|elbv2 delete-load-balancer}
    examples:
      match: [aws elbv2 delete-load-balancer --load-balancer-arn "$ARN",
              aws elb delete-load-balancer --load-balancer-name web]
      pass: [aws elbv2 describe-listeners --load-balancer-arn ARN]
  - name: elbv2-delete-target-group
    severity: high
    reason: This deletes the group with its targets and health checks.
    alternative: aws elbv2 describe-target-health --target-group-arn ARN
    match: {program: aws, subcommand: elbv2 delete-target-group}
    examples:
      match: [aws elbv2 delete-target-group --target-group-arn "$ARN"]
      pass: [aws elbv2 describe-target-health --target-group-arn ARN]
  - name: elbv2-delete-listener
    severity: high
    reason: The port stops taking traffic, and its rules are deleted with it.
    alternative: aws elbv2 describe-rules --listener-arn ARN
    match: {program: aws, subcommand: [elbv2 delete-listener, elb delete-load-balancer-listeners]}
    examples:
      match: [aws elbv2 delete-listener --listener-arn "$ARN"]
      pass: [aws elbv2 describe-rules --listener-arn ARN]
  - name: elbv2-delete-rule
    severity: high
    reason: Requests that the rule routed fall through to the default action.
    alternative: aws elbv2 describe-rules --rule-arns ARN
    match: {program: aws, subcommand: elbv2 delete-rule}
    examples: {match: [aws elbv2 delete-rule --rule-arn "$ARN"], pass: [aws elbv2 describe-rules --rule-arns ARN]}
  - name: elbv2-deregister-targets
    severity: medium
    reason: These targets get no traffic until they are registered again.
    alternative: aws elbv2 describe-target-health --target-group-arn ARN
    advice: Check that healthy ones remain.
    match: {program: aws, subcommand: [elbv2 deregister-targets, elb deregister-instances-from-load-balancer]}
    examples:
      match: [aws elbv2 deregister-targets --target-group-arn "$ARN" --targets Id=i-0a1b,
              aws elb deregister-instances-from-load-balancer --load-balancer-name web --instances i-0a1b]
      pass: [aws elbv2 describe-target-health --target-group-arn ARN]
