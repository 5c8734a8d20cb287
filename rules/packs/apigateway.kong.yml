pack: apigateway.kong
title: Kong Gateway
programs:
  - name: deck
    options: [--kong-addr=, --config=, --headers=, -s --state=, -w --workspace=, --select-tag=, -f --force, -h]
    dry_run: -h
rules:
  - name: deck-reset
    severity: critical
    reason: This deletes every service, route, plugin and consumer of the gateway.
    alternative: deck gateway dump -o kong-backup.yaml
    match: {program: deck, subcommand: [reset, gateway reset]}
    examples:
      match: [deck reset --force, deck --kong-addr http://kong:8001 gateway reset]
      pass: [deck gateway dump -o kong-backup.yaml]
  - name: deck-sync-destructive
    severity: high
    reason: A sync deletes every entity in its scope that the state file lacks.
    alternative: deck gateway diff FILE
    advice: deck gateway apply adds and updates without deleting.
    match: {program: deck, subcommand: [sync, gateway sync]}
    examples:
      match: [deck gateway sync kong.yaml --select-tag shop, deck sync -s kong.yaml]
      pass: [deck gateway diff FILE]
  # Port 8001 is also a common one for development servers, so there the path must be Kong's.
  - name: kong-admin-delete
    severity: high
    reason: The gateway stops routing, protecting or admitting whatever used this entity.
    alternative: deck gateway dump -o kong-backup.yaml
    match:
      - request:
          method: DELETE
          host: "*:8001|*:8444"
          path: [/services/*|/routes/*|/plugins/*|/consumers/*|/consumer_groups/*|/upstreams/*|/targets/*,
                 /certificates/*|/ca_certificates/*|/snis/*|/vaults/*|/key-sets/*|/keys/*|/workspaces/*,
                 /acls/*|/key-auths/*|/basic-auths/*|/hmac-auths/*|/jwts/*|/oauth2/*|/rbac/*|/admins/*,
                 /services|/routes|/plugins|/consumers|/upstreams|/default/*]
      - {request: {method: DELETE, host: ["kong*|*[.-]kong[.:-]*|*.konghq.com|$kong*", "!*:8000|*:8443|*proxy*"]}}
    examples:
      match: [curl -X DELETE localhost:8001/services/orders, curl -X DELETE localhost:8001/routes/r1,
              curl -X DELETE localhost:8001/plugins/p1, http DELETE :8001/consumers/ana,
              curl -X DELETE kong:8001/upstreams/api, curl -X DELETE kong:8001/upstreams/api/targets/t1,
              curl -X DELETE kong:8001/certificates/c1, curl -X DELETE kong:8001/snis/shop.example,
              curl -X DELETE "$KONG_ADMIN/acls/a1"]
      pass: [curl localhost:8001/services, curl -X DELETE localhost:8001/todos/1, curl -X DELETE kong:8000/orders/1]
