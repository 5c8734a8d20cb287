pack: search.algolia
title: Algolia
anchors:
  - &algolia "*.algolia.net|*.algolianet.com"
programs:
  - {name: algolia, options: [-p --profile=, --application-id=, --api-key=, -y --confirm, -h], dry_run: [-h, --dry-run]}
rules:
  - name: algolia-indices-delete
    severity: critical
    reason: This deletes the index with its records, settings, rules and synonyms.
    alternative: algolia indices copy INDEX BACKUP
    match:
      - {program: algolia, subcommand: indices|index delete}
      - {request: {method: DELETE, host: *algolia, path: [/1/indexes/*, "!/1/indexes/*/?*"]}}
    examples:
      match: [algolia indices delete products -y, curl -X DELETE https://app1.algolia.net/1/indexes/products]
      pass: [algolia indices copy INDEX BACKUP]
  - name: algolia-indices-clear
    severity: high
    reason: This deletes the index's records, so searches miss them until they are indexed again.
    alternative: algolia indices copy INDEX BACKUP
    match:
      - {program: algolia, subcommand: [indices|index clear, objects|records delete]}
      - {request: {method: POST, host: *algolia, path: /1/indexes/*/clear|/1/indexes/*/deleteByQuery}}
    examples: {match: [algolia indices clear products], pass: [algolia indices copy INDEX BACKUP]}
  - name: algolia-rules-delete
    severity: high
    reason: Search results change at once, and Algolia keeps no copy of the rules.
    alternative: algolia rules browse INDEX
    match: {program: algolia, subcommand: rules|rule delete}
    examples: {match: [algolia rules delete products --rule-ids 1], pass: [algolia rules browse INDEX]}
  - name: algolia-synonyms-delete
    severity: high
    reason: Search results change at once, and Algolia keeps no copy of the synonyms.
    alternative: algolia synonyms browse INDEX
    match: {program: algolia, subcommand: synonyms|synonym delete}
    examples: {match: [algolia synonyms delete products --synonym-ids 1], pass: [algolia synonyms browse INDEX]}
  - name: algolia-apikeys-delete
    severity: high
    reason: Every client that holds this key is refused at once.
    alternative: algolia apikeys list
    match:
      - {program: algolia, subcommand: apikeys|api-keys|apikey|api-key delete}
      - {request: {method: DELETE, host: *algolia, path: /1/keys/*}}
    examples: {match: [algolia apikeys delete k1], pass: [algolia apikeys list]}
