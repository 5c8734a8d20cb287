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
  - name: braintree-customer-delete
    severity: high
    reason: This deletes the customer with their stored payment methods, and cancels their subscriptions.
    alternative: python3 -c 'gateway.customer.find(ID)'
    match:
      - {program: braintree, subcommand: customer|customers delete}
      - {language: python, call: [braintree.Customer.delete, "*[Gg]ateway*.customer.delete"]}
      - {language: javascript, call: "*[Gg]ateway*.customer.delete"}
    examples:
      match: [python3 -c 'import braintree; braintree.Customer.delete("c1")', node -e 'gateway.customer.delete("c1")']
      pass: ["node -e 'prisma.customer.delete({where})'"]
  - name: braintree-payment-method-delete
    severity: high
    reason: This deletes the stored payment method, and cancels the subscriptions that it pays for.
    alternative: python3 -c 'gateway.payment_method.find(TOKEN)'
    match:
      - {program: braintree, subcommand: "payment[-_]method delete"}
      - language: python
        call: [braintree.PaymentMethod.delete, braintree.CreditCard.delete, "*[Gg]ateway*.payment_method.delete"]
      - {language: javascript, call: "*[Gg]ateway*.paymentMethod.delete"}
    examples:
      match: [python3 -c 'gateway.payment_method.delete("t1")', node -e 'gateway.paymentMethod.delete("t1")']
      pass: [python3 -c 'gateway.payment_method.find(TOKEN)']
  - name: braintree-merchant-account-delete
    severity: high
    reason: Payments can no longer be taken through this merchant account.
    alternative: python3 -c 'gateway.merchant_account.find(ID)'
    match:
      - {program: braintree, subcommand: "merchant[-_]account delete"}
      - {language: python, call: [braintree.MerchantAccount.delete, "*[Gg]ateway*.merchant_account.delete"]}
      - {language: javascript, call: "*[Gg]ateway*.merchantAccount.delete"}
    examples:
      match: [python3 -c 'gateway.merchant_account.delete("m1")']
      pass: [python3 -c 'gateway.merchant_account.find(ID)']
  - name: braintree-subscription-cancel
    severity: high
    reason: A cancelled subscription stops billing, and cannot be reactivated.
    alternative: python3 -c 'gateway.subscription.find(ID)'
    match:
      - {program: braintree, subcommand: subscription|subscriptions cancel}
      - {language: python, call: [braintree.Subscription.cancel, "*[Gg]ateway*.subscription.cancel"]}
      - {language: javascript, call: "*[Gg]ateway*.subscription.cancel"}
    examples:
      match: [python3 -c 'gateway.subscription.cancel("s1")', node -e 'gateway.subscription.cancel("s1")']
      pass: [node -e 'feed.subscription.cancel()']
