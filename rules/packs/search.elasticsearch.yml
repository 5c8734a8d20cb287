pack: search.elasticsearch
title: Elasticsearch
anchors:
  # Paths that only Elasticsearch and its forks have count on any server but one that the OpenSearch pack knows.
  - &not-opensearch "!*opensearch*|*.es.amazonaws.com|*.aoss.amazonaws.com|$os_*"
  - &elasticsearch
    - "*:9200|*:9201|*:9243|*elasticsearch*|elastic|elastic[.:0-9-]*|*.elastic-cloud.com|*.elastic.cloud|*.found.io"
    - "es|es[.0-9-]*|*-es|*-es[.0-9-]*|*.es.io|elk|elk[.0-9-]*|$es|$es_*|$*_es_*|$eshost|$esurl|$elastic*"
    - *not-opensearch
rules:
  - name: es-delete-index
    severity: critical
    reason: This deletes whole indices with all their documents.
    alternative: curl 'http://localhost:9200/_cat/indices/NAME?v'
    advice: That shows what the name covers. Take a snapshot, or close the index, first.
    match:
      - {request: {method: DELETE, host: *elasticsearch, path: ["/?*", "!/_*|/*/_*"]}}
      - {request: {method: DELETE, host: *not-opensearch, path: /_all|/_data_stream/*}}
      - {request: {method: POST, path: /_aliases, body: "*remove_index*"}}
    examples:
      match: [curl -X DELETE localhost:9200/orders, http DELETE :9200/orders, 'curl -XDELETE "$ES_URL/logs-*?pretty"',
              curl -X DELETE https://elasticsearch.internal/_all]
      pass: [curl localhost:9200/orders, curl -X DELETE localhost:9200/_search/scroll,
             curl -X DELETE localhost:3000/orders]
  - name: es-delete-doc
    severity: high
    reason: The document is gone unless a snapshot holds it.
    alternative: curl http://localhost:9200/INDEX/_doc/ID
    match: {request: {method: DELETE, host: *not-opensearch, path: /*/_doc/*}}
    examples:
      match: [curl -X DELETE localhost:9200/orders/_doc/1, http DELETE search.internal/orders/_doc/1]
      pass: [curl localhost:9200/orders/_doc/1]
  - name: es-delete-by-query
    severity: high
    reason: This deletes every document that the query matches, and cannot be rolled back.
    alternative: curl http://localhost:9200/INDEX/_count --json QUERY
    match: {request: {method: POST, host: *not-opensearch, path: "*/_delete_by_query"}}
    examples:
      match: ['curl "$URL/orders/_delete_by_query?conflicts=proceed" -d @query.json',
              http POST :9200/orders/_delete_by_query]
      pass: [curl http://localhost:9200/INDEX/_count --json QUERY]
  - name: es-close-index
    severity: medium
    reason: A closed index refuses reads and writes until it is opened again.
    alternative: curl http://localhost:9200/INDEX/_stats
    advice: That shows whether it is in use.
    match: {request: {method: POST, host: *not-opensearch, path: /*/_close}}
    examples:
      match: [curl -X POST localhost:9200/orders/_close, http POST :9200/orders/_close]
      pass: [curl -X POST localhost:9200/orders/_open]
  - name: es-cluster-settings
    severity: medium
    reason: Cluster settings apply to every node at once, and can halt writes or shard allocation.
    alternative: curl http://localhost:9200/_cluster/settings
    advice: Note the present values first.
    match: {request: {method: PUT, path: /_cluster/settings}}
    examples:
      match: [curl -X PUT localhost:9200/_cluster/settings -d @settings.json, http PUT :9200/_cluster/settings]
      pass: [curl http://localhost:9200/_cluster/settings]
  - name: es-delete
    severity: high
    fallback: true
    reason: This deletes a snapshot, template, alias, policy or user that the cluster relies on.
    alternative: curl URL
    advice: A GET of the same URL gives a copy to keep.
    match:
      - {request: {method: DELETE, host: *not-opensearch, path: /_snapshot/*|/_index_template/*|/_ilm/*}}
      - request:
          method: DELETE
          host: *elasticsearch
          path: [/_*|/*/_*, "!*/scroll*|*/_pit|*/point_in_time*|/_async_search/*"]
    examples:
      match: [curl -X DELETE localhost:9200/_snapshot/nightly/2024-05-01]
      pass: [curl -X DELETE localhost:9200/_pit]
