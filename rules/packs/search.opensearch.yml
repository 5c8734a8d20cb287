pack: search.opensearch
title: OpenSearch
anchors:
  # On port 9200 of any other host it cannot be told from Elasticsearch, whose pack then applies.
  - &opensearch "*opensearch*|*.es.amazonaws.com|*.aoss.amazonaws.com|$os_*"
rules:
  - name: os-delete-index
    severity: critical
    reason: This deletes whole indices with all their documents.
    alternative: curl 'https://opensearch:9200/_cat/indices/NAME?v'
    advice: That shows what the name covers. Take a snapshot, or close the index, first.
    match:
      - {request: {method: DELETE, host: *opensearch, path: ["/?*", "!/_*|/*/_*"]}}
      - {request: {method: DELETE, host: *opensearch, path: /_all|/_data_stream/*}}
    examples:
      match: [curl -X DELETE https://search-shop.eu-west-1.es.amazonaws.com/orders,
              http DELETE "$OPENSEARCH_URL/orders"]
      pass: [curl https://search-shop.eu-west-1.es.amazonaws.com/orders]
  - name: os-delete-doc
    severity: high
    reason: The document is gone unless a snapshot holds it.
    alternative: curl https://opensearch:9200/INDEX/_doc/ID
    match: {request: {method: DELETE, host: *opensearch, path: /*/_doc/*}}
    examples:
      match: [curl -X DELETE opensearch:9200/orders/_doc/1, http DELETE opensearch:9200/orders/_doc/1]
      pass: [curl opensearch:9200/orders/_doc/1]
  - name: os-delete-by-query
    severity: high
    reason: This deletes every document that the query matches, and cannot be rolled back.
    alternative: curl https://opensearch:9200/INDEX/_count --json QUERY
    match: {request: {method: POST, host: *opensearch, path: "*/_delete_by_query"}}
    examples:
      match: [curl opensearch:9200/orders/_delete_by_query -d @query.json,
              http POST opensearch:9200/orders/_delete_by_query]
      pass: [curl https://opensearch:9200/INDEX/_count --json QUERY]
  - name: os-close-index
    severity: medium
    reason: A closed index refuses reads and writes until it is opened again.
    alternative: curl https://opensearch:9200/INDEX/_stats
    advice: That shows whether it is in use.
    match: {request: {method: POST, host: *opensearch, path: /*/_close}}
    examples:
      match: [curl -X POST opensearch:9200/orders/_close, http POST opensearch:9200/orders/_close]
      pass: [curl https://opensearch:9200/INDEX/_stats]
  - name: os-delete
    severity: high
    fallback: true
    reason: This deletes a snapshot, template, alias, policy or user that the cluster relies on.
    alternative: curl URL
    advice: A GET of the same URL gives a copy to keep.
    match:
      request:
        method: DELETE
        host: *opensearch
        path: [/_*|/*/_*, "!*/scroll*|*/point_in_time*|*/_asynchronous_search/*"]
    examples:
      match: [curl -X DELETE opensearch:9200/_snapshot/nightly/2024-05-01]
      pass: [curl -X DELETE opensearch:9200/_search/scroll/_all]
  - name: aws-opensearch-delete-domain
    severity: critical
    reason: This deletes the cluster with every index and its automated snapshots.
    alternative: aws opensearch describe-domain --domain-name NAME
    match:
      program: aws
      subcommand: [opensearch delete-domain, es delete-elasticsearch-domain, opensearchserverless delete-collection]
    examples:
      match: [aws opensearch delete-domain --domain-name shop]
      pass: [aws opensearch describe-domain --domain-name NAME]
  - name: aws-opensearch-delete
    severity: high
    reason: Searches that depend on this connection, endpoint or package start to fail.
    alternative: aws opensearch describe-domain --domain-name NAME
    match: {program: aws, subcommand: opensearch delete-*, not: {argument: delete-domain}}
    examples:
      match: [aws opensearch delete-inbound-connection --connection-id c1,
              aws opensearch delete-outbound-connection --connection-id c1,
              aws opensearch delete-package --package-id F1]
      pass: [aws opensearch describe-domain --domain-name NAME]
