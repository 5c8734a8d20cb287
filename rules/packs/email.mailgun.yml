pack: email.mailgun
title: Mailgun
anchors:
  - &mailgun api.mailgun.net|api.eu.mailgun.net|$mailgun*
rules:
  - name: mailgun-delete-domain
    severity: critical
    reason: This deletes the domain with its keys, logs and suppressions, and its mail stops.
    alternative: curl https://api.mailgun.net/v4/domains/DOMAIN
    match: {request: {method: DELETE, host: *mailgun, path: ["*/domains/*", "!*/domains/*/?*"]}}
    examples:
      match: [curl -X DELETE https://api.mailgun.net/v3/domains/mg.shop.example]
      pass: [curl https://api.mailgun.net/v3/domains/mg.shop.example]
  - name: mailgun-delete-suppression
    severity: high
    reason: Mail goes again to people who bounced, complained or unsubscribed.
    alternative: curl https://api.mailgun.net/v3/DOMAIN/bounces
    match: {request: {method: DELETE, host: *mailgun, path: "*/bounces*|*/complaints*|*/unsubscribes*"}}
    examples:
      match: [curl -X DELETE https://api.mailgun.net/v3/mg.shop.example/bounces]
      pass: [curl https://api.mailgun.net/v3/mg.shop.example/bounces]
  - name: mailgun-delete
    severity: high
    fallback: true
    reason: Mail that depends on this route, list, template or credential stops, and Mailgun keeps no copy.
    alternative: curl URL
    advice: A GET of the same URL gives a copy to keep.
    match: {request: {method: DELETE, host: *mailgun}}
    examples:
      match: [curl -X DELETE https://api.mailgun.net/v3/routes/r1, curl -X DELETE https://api.mailgun.net/v3/lists/news,
              curl -X DELETE https://api.mailgun.net/v3/shop.example/templates/welcome,
              curl -X DELETE https://api.mailgun.net/v3/domains/shop.example/webhooks/opened,
              curl -X DELETE https://api.mailgun.net/v3/domains/shop.example/credentials/app,
              http DELETE https://api.eu.mailgun.net/v3/shop.example/tags/spring]
      pass: [curl https://api.mailgun.net/v3/routes/r1]
