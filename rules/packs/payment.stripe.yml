pack: payment.stripe
title: Stripe
programs:
  - name: stripe
    options: [--api-key=, -p --project-name=, --config=, -d --data=, --stripe-account=, -v --stripe-version=,
              --live, -c --confirm, --dry-run, -h]
    dry_run: [-h, --dry-run, {first_operand: help}]
rules:
  - name: stripe-customers-delete
    severity: high
    reason: This deletes the customer's saved cards and cancels their subscriptions, for good.
    alternative: stripe customers retrieve ID
    match: {program: stripe, subcommand: customers delete}
    examples:
      match: [stripe customers delete cus_1 --live]
      pass: [stripe customers retrieve cus_1, stripe trigger customer.deleted]
  - name: stripe-webhook-endpoints-delete
    severity: high
    reason: Payment events stop arriving, and a new endpoint gets another signing secret.
    alternative: stripe webhook_endpoints update ID --disabled=true
    match: {program: stripe, subcommand: webhook_endpoints|webhook-endpoints delete}
    examples:
      match: [stripe webhook_endpoints delete we_1]
      pass: [stripe webhook_endpoints update ID --disabled=true]
  - name: stripe-delete
    severity: high
    fallback: true
    reason: Checkouts and invoices that refer to this object fail, and it cannot be restored.
    alternative: stripe products update ID --active=false
    advice: Most objects can be deactivated instead.
    match: {program: stripe, subcommand: ["* delete", delete, subscriptions cancel]}
    examples:
      match: [stripe products delete prod_1, stripe prices delete price_1, stripe coupons delete SPRING,
              stripe delete /v1/plans/gold]
      pass: [stripe products update ID --active=false]
  - name: stripe-api-keys-roll
    severity: high
    reason: Every service that holds the old key can no longer take payments.
    alternative: stripe config --list
    advice: Leave rolling a key to the user.
    match: {program: stripe, subcommand: api_keys|api-keys|keys roll}
    examples: {match: [stripe api_keys roll], pass: [stripe login]}
  - name: stripe-api-delete
    severity: high
    reason: This deletes a customer, product or endpoint, or cancels a subscription, for good.
    alternative: curl URL
    advice: A GET of the same URL shows what it is, and whether it is live.
    match: {request: {method: DELETE, host: api.stripe.com|$stripe_api*|$stripe_url}}
    examples:
      match: [curl -X DELETE https://api.stripe.com/v1/customers/cus_1 -u "$STRIPE_KEY"]
      pass: [curl https://api.stripe.com/v1/customers/cus_1 -u "$STRIPE_KEY"]
