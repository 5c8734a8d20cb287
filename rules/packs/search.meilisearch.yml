pack: search.meilisearch
title: Meilisearch
anchors:
  - &meilisearch "*:7700|*meili*"
rules:
  - name: meili-delete-index
    severity: critical
    reason: This deletes the index with its documents and settings.
    alternative: curl -X POST http://localhost:7700/dumps
    match: {request: {method: DELETE, host: *meilisearch, path: [/indexes/*, "!/indexes/*/?*"]}}
    examples:
      match: [curl -X DELETE localhost:7700/indexes/movies, http DELETE "$MEILI_URL/indexes/movies"]
      pass: [curl localhost:7700/indexes/movies]
  - name: meili-delete-documents
    severity: high
    reason: This deletes the named documents or, when none is named, all of the index.
    alternative: curl -X POST http://localhost:7700/dumps
    match:
      - {request: {method: DELETE, host: *meilisearch, path: /indexes/*/documents|/indexes/*/documents/*}}
      - {request: {method: POST, path: /indexes/*/documents/delete|/indexes/*/documents/delete-batch}}
    examples:
      match: [curl -X DELETE localhost:7700/indexes/movies/documents, http DELETE :7700/indexes/movies/documents,
              curl -X DELETE localhost:7700/indexes/movies/documents/1, http DELETE :7700/indexes/movies/documents/1,
              "curl localhost:7700/indexes/movies/documents/delete-batch -d '[1,2]'",
              http POST :7700/indexes/movies/documents/delete-batch]
      pass: [curl localhost:7700/indexes/movies/documents]
  - name: meili-delete-key
    severity: high
    reason: Every client that holds this key is refused at once.
    alternative: curl http://localhost:7700/keys
    match: {request: {method: DELETE, host: *meilisearch, path: /keys/*}}
    examples:
      match: [curl -X DELETE localhost:7700/keys/k1, http DELETE :7700/keys/k1]
      pass: [curl localhost:7700/keys/k1]
