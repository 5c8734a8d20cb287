pack: email.postmark
title: Postmark
anchors:
  - &postmark api.postmarkapp.com|$postmark*
rules:
  - name: postmark-delete-server
    severity: critical
    reason: This deletes the server with its streams, templates, tokens and message history.
    alternative: curl https://api.postmarkapp.com/servers/ID
    match: {request: {method: DELETE, host: *postmark, path: /servers/*}}
    examples:
      match: [curl -X DELETE https://api.postmarkapp.com/servers/1]
      pass: [curl https://api.postmarkapp.com/servers/1]
  - name: postmark-delete-suppression
    severity: high
    reason: Mail goes again to people who bounced or unsubscribed.
    alternative: curl https://api.postmarkapp.com/message-streams/STREAM/suppressions/dump
    match: {request: {method: [POST, DELETE], host: *postmark, path: "*/suppressions/delete"}}
    examples:
      match: [curl https://api.postmarkapp.com/message-streams/outbound/suppressions/delete -d @addresses.json]
      pass: [curl https://api.postmarkapp.com/message-streams/STREAM/suppressions/dump]
  - name: postmark-delete
    severity: high
    fallback: true
    reason: Mail that depends on this template, sender, stream or webhook starts to fail.
    alternative: curl URL
    advice: A GET of the same URL gives a copy to keep.
    match:
      - {request: {method: DELETE, host: *postmark}}
      - {request: {method: POST, host: *postmark, path: /message-streams/*/archive}}
    examples:
      match: [curl -X DELETE https://api.postmarkapp.com/templates/1,
              curl -X DELETE https://api.postmarkapp.com/domains/1,
              curl -X DELETE https://api.postmarkapp.com/senders/1,
              curl -X DELETE https://api.postmarkapp.com/webhooks/1,
              curl -X POST https://api.postmarkapp.com/message-streams/news/archive]
      pass: [curl https://api.postmarkapp.com/templates/1]
