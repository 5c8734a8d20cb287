pack: email.ses
title: Amazon SES
rules:
  - name: ses-delete-identity
    severity: high
    reason: Mail from this address or domain is refused until it is verified again.
    alternative: aws sesv2 get-email-identity --email-identity NAME
    match: {program: aws, subcommand: [ses delete-identity, sesv2 delete-email-identity]}
    examples:
      match: [aws ses delete-identity --identity shop.example,
              aws sesv2 delete-email-identity --email-identity shop.example]
      pass: [aws sesv2 get-email-identity --email-identity NAME]
  - name: sesv2-delete-contact-list
    severity: high
    reason: This deletes every contact of the list, with their choices to unsubscribe.
    alternative: aws sesv2 list-contacts --contact-list-name NAME
    match: {program: aws, subcommand: sesv2 delete-contact-list}
    examples:
      match: [aws sesv2 delete-contact-list --contact-list-name news]
      pass: [aws sesv2 list-contacts --contact-list-name NAME]
  - name: ses-delete
    severity: high
    reason: Mail that is sent or received through this template, rule or pool starts to fail.
    alternative: aws ses get-template --template-name NAME
    advice: Save it first with its get or describe command.
    match:
      program: aws
      subcommand: ses|sesv2 delete-*
      not: {argument: delete-identity|delete-email-identity|delete-contact-list}
    examples:
      match: [aws ses delete-template --template-name welcome,
              aws ses delete-configuration-set --configuration-set-name main,
              aws ses delete-receipt-rule-set --rule-set-name inbound,
              aws ses delete-receipt-rule --rule-set-name inbound --rule-name store,
              aws sesv2 delete-email-template --template-name welcome,
              aws sesv2 delete-configuration-set --configuration-set-name main,
              aws sesv2 delete-dedicated-ip-pool --pool-name bulk]
      pass: [aws ses get-template --template-name NAME]
