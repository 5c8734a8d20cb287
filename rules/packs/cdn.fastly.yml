pack: cdn.fastly
title: Fastly
programs:
  - name: fastly
    options: [-s --service-id=, --service-name=, -t --token=, -o --profile=, --version=, -n --name=, --all, -h]
    dry_run: [-h, {first_operand: help}]
rules:
  - name: fastly-service-delete
    severity: critical
    reason: This deletes the service with all its versions, and its sites go offline.
    alternative: fastly service describe --service-id ID
    match: {program: fastly, subcommand: service|compute delete|remove}
    examples:
      match: [fastly service delete --service-id S1 --force, fastly compute delete --service-id S1]
      pass: [fastly service describe --service-id ID]
  - name: fastly-delete
    severity: high
    fallback: true
    reason: Requests that rely on this part of the service fail or go unprotected.
    alternative: fastly service-version clone --version active
    advice: Try the change on the copy. Dictionary items and ACL entries have no versions.
    match:
      - {program: fastly, all: [{subcommand: "** delete|remove"}], not: {subcommand: profile|auth}}
      - {request: {method: DELETE, host: api.fastly.com|$fastly*}}
    examples:
      match: [fastly domain delete --name shop.example --version latest,
              fastly backend delete --name origin --version 3, fastly vcl custom delete --name main --version 3,
              fastly dictionary delete --name redirects --version 3,
              fastly dictionary-item delete --dictionary-id D1 --key old, fastly acl delete --name blocked --version 3,
              fastly acl-entry delete --acl-id A1 --id E1, fastly logging s3 delete --name archive --version 3]
      pass: [fastly domain list --version active, fastly profile delete old]
  - name: fastly-version-activate
    severity: medium
    reason: This changes which version serves live traffic, at once.
    alternative: fastly service-version list
    advice: Note the active version, so that you can go back.
    match: {program: fastly, subcommand: [service-version activate|deactivate, service version activate|deactivate]}
    examples: {match: [fastly service-version activate --version 4], pass: [fastly service-version list]}
  - name: fastly-purge-all
    severity: medium
    reason: Emptying the whole cache sends all traffic to the origin.
    alternative: fastly purge --soft --key KEY
    match: {program: fastly, subcommand: "** purge", options: --all}
    examples: {match: [fastly purge --all], pass: [fastly purge --soft --key KEY]}
