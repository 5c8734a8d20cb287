pack: cdn.cloudfront
title: Amazon CloudFront
rules:
  - name: cloudfront-delete-distribution
    severity: high
    reason: The distribution's domain name is gone for good, and what points to it breaks.
    alternative: aws cloudfront get-distribution-config --id ID
    match: {program: aws, subcommand: cloudfront delete-distribution}
    examples:
      match: [aws cloudfront delete-distribution --id E1 --if-match T1]
      pass: [aws cloudfront get-distribution-config --id ID]
  - name: cloudfront-delete
    severity: high
    reason: This deletes a policy, function or key group that CloudFront keeps no copy of.
    alternative: aws cloudfront list-distributions
    advice: Check that none uses it, and save it with its get command.
    match: {program: aws, subcommand: cloudfront delete-*, not: {argument: delete-distribution}}
    examples:
      match: [aws cloudfront delete-cache-policy --id P1, aws cloudfront delete-origin-request-policy --id P1,
              aws cloudfront delete-function --name rewrite, aws cloudfront delete-response-headers-policy --id P1,
              aws cloudfront delete-key-group --id K1]
      pass: [aws cloudfront list-distributions]
  - name: cloudfront-create-invalidation
    severity: medium
    reason: An invalidation cannot be cancelled, and sends the traffic for those paths to the origin.
    alternative: aws cloudfront list-invalidations --distribution-id ID
    advice: Name only the paths that changed.
    match: {program: aws, subcommand: cloudfront create-invalidation}
    examples:
      match: [aws cloudfront create-invalidation --distribution-id E1 --paths '/*']
      pass: [aws cloudfront list-invalidations --distribution-id ID]
