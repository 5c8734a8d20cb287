pack: email.sendgrid
title: SendGrid
anchors:
  - &sendgrid api.sendgrid.com|api.eu.sendgrid.com|$sendgrid*
rules:
  - name: sendgrid-delete-api-key
    severity: high
    reason: Every service that sends with this key fails at once.
    alternative: curl https://api.sendgrid.com/v3/api_keys/ID
    match: {request: {method: DELETE, host: *sendgrid, path: "*/api_keys/*"}}
    examples:
      match: [curl -X DELETE https://api.sendgrid.com/v3/api_keys/k1]
      pass: [curl https://api.sendgrid.com/v3/api_keys/k1]
  - name: sendgrid-delete-suppression
    severity: high
    reason: Mail goes again to people who bounced, complained or unsubscribed.
    alternative: curl https://api.sendgrid.com/v3/suppression/bounces
    match: {request: {method: DELETE, host: *sendgrid, path: "*/suppression*"}}
    examples:
      match: [curl -X DELETE https://api.sendgrid.com/v3/suppression/bounces]
      pass: [curl https://api.sendgrid.com/v3/suppression/bounces]
  - name: sendgrid-delete
    severity: high
    fallback: true
    reason: Mail that depends on this template, sender, user or webhook starts to fail.
    alternative: curl URL
    advice: A GET of the same URL gives a copy to keep.
    match: {request: {method: DELETE, host: *sendgrid}}
    examples:
      match: [curl -X DELETE https://api.sendgrid.com/v3/templates/d-1,
              curl -X DELETE https://api.sendgrid.com/v3/whitelabel/domains/1,
              curl -X DELETE https://api.sendgrid.com/v3/verified_senders/1,
              curl -X DELETE https://api.sendgrid.com/v3/teammates/ana,
              curl -X DELETE https://api.sendgrid.com/v3/user/webhooks/event/settings/1,
              http DELETE https://api.sendgrid.com/v3/subusers/shop]
      pass: [curl https://api.sendgrid.com/v3/templates/d-1]
