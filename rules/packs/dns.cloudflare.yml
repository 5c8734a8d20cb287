pack: dns.cloudflare
title: Cloudflare DNS and the Cloudflare API
anchors:
  - &cloudflare api.cloudflare.com|$cloudflare*|$cf_api*
rules:
  - name: cloudflare-wrangler-dns-delete
    severity: high
    reason: The name stops resolving, and Cloudflare keeps no copy of the record.
    alternative: flarectl dns list --zone ZONE
    match: [{program: wrangler, subcommand: dns|dns-records delete}, {program: flarectl, subcommand: dns|d delete|d}]
    examples:
      match: [wrangler dns-records delete --zone-id z1 --record-id r1, flarectl dns delete --zone shop.example --id r1]
      pass: [flarectl dns list --zone ZONE]
  - name: cloudflare-api-delete-dns-record
    severity: high
    reason: The name stops resolving, and Cloudflare keeps no copy of the record.
    alternative: curl https://api.cloudflare.com/client/v4/zones/ZONE/dns_records/export
    match: {request: {method: DELETE, host: *cloudflare, path: "*/dns_records/*"}}
    examples:
      match: [curl -X DELETE https://api.cloudflare.com/client/v4/zones/$ZONE/dns_records/r1]
      pass: [curl https://api.cloudflare.com/client/v4/zones/$ZONE/dns_records/r1]
  - name: cloudflare-api-delete-zone
    severity: critical
    reason: This deletes the zone with every record, rule and certificate.
    alternative: curl https://api.cloudflare.com/client/v4/zones/ZONE/dns_records/export
    match: {request: {method: DELETE, host: *cloudflare, path: [/client/v4/zones/*|/zones/*, "!*/zones/*/?*"]}}
    examples:
      match: [curl -X DELETE https://api.cloudflare.com/client/v4/zones/z1]
      pass: [curl https://api.cloudflare.com/client/v4/zones/z1]
  - name: cloudflare-api-delete
    severity: high
    fallback: true
    reason: This deletes a live Cloudflare resource.
    alternative: curl URL
    advice: A GET of the same URL shows what it is.
    match: {request: {method: DELETE, host: *cloudflare, path: "!*/purge_cache"}}
    examples:
      match: [curl -X DELETE https://api.cloudflare.com/client/v4/accounts/a1/workers/scripts/api]
      pass: [curl https://api.cloudflare.com/client/v4/accounts/a1/workers/scripts/api]
