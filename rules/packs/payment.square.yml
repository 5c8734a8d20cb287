pack: payment.square
title: Square
anchors:
  - &square connect.squareup.com|api.squareup.com|$square_*
rules:
  - name: square-catalog-delete
    severity: high
    reason: This deletes the catalog object with its variations, at every location.
    alternative: square catalog list
    match: {program: square, subcommand: catalog delete|batch-delete}
    examples: {match: [square catalog delete ITEM1], pass: [square catalog list]}
  - name: square-api-delete-catalog-object
    severity: high
    reason: This deletes catalog objects with their variations, at every location.
    alternative: curl https://connect.squareup.com/v2/catalog/object/ID
    match:
      - {request: {method: DELETE, host: *square, path: /v2/catalog/*}}
      - {request: {method: POST, host: *square, path: /v2/catalog/batch-delete}}
    examples:
      match: [curl -X DELETE https://connect.squareup.com/v2/catalog/object/ITEM1]
      pass: [curl https://connect.squareup.com/v2/catalog/object/ITEM1]
  - name: square-api-delete
    severity: high
    fallback: true
    reason: This deletes a customer, location or webhook of a live Square account.
    alternative: curl URL
    advice: A GET of the same URL gives a copy to keep.
    match: [{request: {method: DELETE, host: *square}}, {request: {method: POST, host: *square, path: "*/bulk-delete"}}]
    examples:
      match: [curl -X DELETE https://connect.squareup.com/v2/customers/C1,
              curl -X DELETE https://connect.squareup.com/v2/locations/L1,
              curl -X DELETE https://connect.squareup.com/v2/webhooks/subscriptions/W1]
      pass: [curl -X DELETE https://connect.squareupsandbox.com/v2/customers/C1]
