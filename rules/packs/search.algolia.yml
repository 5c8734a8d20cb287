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
      - {request: {method: DELETE, host: *algolia, path: ["/1/indexes/*/?*", "!/1/indexes/*/*/?*"]}}
    examples: {match: [algolia indices clear products], pass: [algolia indices copy INDEX BACKUP]}
  - name: algolia-rules-delete
    severity: high
    reason: Search results change at once, and Algolia keeps no copy of the rules.
    alternative: algolia rules browse INDEX
    match:
      - {program: algolia, subcommand: rules|rule delete}
      - {request: {method: DELETE, host: *algolia, path: /1/indexes/*/rules/*}}
    examples: {match: [algolia rules delete products --rule-ids 1], pass: [algolia rules browse INDEX]}
  - name: algolia-synonyms-delete
    severity: high
    reason: Search results change at once, and Algolia keeps no copy of the synonyms.
    alternative: algolia synonyms browse INDEX
    match:
      - {program: algolia, subcommand: synonyms|synonym delete}
      - {request: {method: DELETE, host: *algolia, path: /1/indexes/*/synonyms/*}}
    examples: {match: [algolia synonyms delete products --synonym-ids 1], pass: [algolia synonyms browse INDEX]}
  - name: algolia-apikeys-delete
    severity: high
    reason: Every client that holds this key is refused at once.
    alternative: algolia apikeys list
    match:
      - {program: algolia, subcommand: apikeys|api-keys|apikey|api-key delete}
      - {request: {method: DELETE, host: *algolia, path: /1/keys/*}}
    examples: {match: [algolia apikeys delete k1], pass: [algolia apikeys list]}
  - name: algolia-sdk-delete-index
    severity: high
    reason: This deletes a search index with its records and settings.
    alternative: algolia indices copy INDEX BACKUP
    match:
      - {language: javascript, call: ["*algolia*.deleteIndex", "*[Cc]lient.deleteIndex", "*.initIndex*.delete"]}
      - {language: python, call: ["*algolia*.delete_index", "*.init_index*.delete"]}
    examples:
      match: ['node -e ''require("algoliasearch")(id, key).deleteIndex("products")''',
              node -e 'client.deleteIndex("products")']
      pass: [node -e 'store.deleteIndex("by-name")']
  - name: algolia-sdk-clear-objects
    severity: high
    reason: This deletes every record of the index.
    alternative: algolia indices copy INDEX BACKUP
    match: [{language: javascript, call: "*.clearObjects"}, {language: python, call: "*.clear_objects"}]
    examples:
      match: [node -e 'client.initIndex("products").clearObjects()', python3 -c 'index.clear_objects()']
      pass: [node -e 'index.saveObjects(records)']
