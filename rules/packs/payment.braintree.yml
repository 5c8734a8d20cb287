pack: payment.braintree
title: Braintree
rules:
  - name: braintree-api-delete
    severity: high
    reason: This deletes a customer or a stored payment method, and cancels their subscriptions.
    alternative: curl URL
    advice: A GET of the same URL shows what it is.
    match:
      - {request: {method: DELETE, host: ["*.braintreegateway.com|*.braintree-api.com", "!*sandbox*"]}}
      - request:
          method: POST
          host: ["*.braintree-api.com", "!*sandbox*"]
          path: /graphql
          body: "*mutation*delete[A-Z]*"
    examples:
      match: [curl -X DELETE https://api.braintreegateway.com/merchants/m1/customers/c1]
      pass: [curl -X DELETE https://api.sandbox.braintreegateway.com/merchants/m1/customers/c1]
